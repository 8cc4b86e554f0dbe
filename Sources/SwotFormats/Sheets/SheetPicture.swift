import SwotRules

/// A picture that lies over a cell of a workbook. Rows are counted from 1, sheets and columns from 0.
struct SheetPicture {
    let sheet: Int
    let row: Int
    let column: Int
    let name: String
    let description: String
    let load: () throws -> BankPicture

    var isNamedInCell: Bool { name.hasPrefix(BankExport.pictureStem) }

    /// The pictures of the sheets with these entries.
    static func all(in zip: ZipFile, sheets: [String]) throws -> [SheetPicture] {
        var pictures: [SheetPicture] = []
        var (loaded, left) = ([String: BankPicture](), 2 * QuestionFile.mostBytes)
        func load(_ entry: String) throws -> BankPicture {
            if let picture = loaded[entry] { return picture }
            guard left > 0 else { throw Invalid(.tooBig, "The workbook holds too many pictures. Split it up.") }
            let bytes = try zip.bytes(of: entry, atMost: BankPicture.mostBytes)
            left -= bytes.count
            let picture = try BankPicture(bytes)
            loaded[entry] = picture
            return picture
        }
        var seen: Set<String> = []
        for (sheet, entry) in sheets.enumerated() {
            for drawing in try links(of: entry, kind: "drawing", in: zip).values
            where zip.has(drawing) && seen.insert(drawing).inserted {
                let files = try links(of: drawing, kind: "image", in: zip)
                var (corner, about) = ([String: String](), [String: String]())
                var (isInCorner, element) = (false, "")
                try XMLReader.read(drawing, in: zip) { event in
                    switch event {
                    case .open("from", _): (isInCorner, corner) = (true, [:])
                    case .close("from"): isInCorner = false
                    case .open("cNvPr", let attributes): about = attributes
                    case .open("blip", let attributes):
                        guard let file = files[attributes["embed"] ?? ""], pictures.count < 100_000,
                            let row = UInt32(corner["row"]?.trimmed ?? ""),
                            let column = UInt32(corner["col"]?.trimmed ?? "")
                        else { return }
                        pictures.append(
                            SheetPicture(
                                sheet: sheet, row: Int(row) + 1, column: Int(column), name: about["name"] ?? "",
                                description: about["descr"] ?? "", load: { try load(file) }))
                    case .open(let name, _): element = name
                    case .text(let text): if isInCorner { corner[element, default: ""] += text }
                    case .close: element = ""
                    }
                }
            }
        }
        return pictures
    }

    /// The entries that a part refers to, by their ids.
    private static func links(of part: String, kind: String, in zip: ZipFile) throws -> [String: String] {
        let folder = FilePath(part).parts.dropLast()
        let list = (folder + ["_rels", FilePath(part).name + ".rels"]).joined(separator: "/")
        guard zip.has(list) else { return [:] }
        var links: [String: String] = [:]
        try XMLReader.read(list, in: zip) { event in
            guard case .open("Relationship", let link) = event, link["Type"]?.hasSuffix("/" + kind) == true,
                link["TargetMode"] != "External", let id = link["Id"], let target = link["Target"]
            else { return }
            var path = target.hasPrefix("/") ? [] : Array(folder)
            for step in FilePath(target).parts { if step == ".." { _ = path.popLast() } else { path.append(step) } }
            links[id] = path.joined(separator: "/")
        }
        return links
    }
}
