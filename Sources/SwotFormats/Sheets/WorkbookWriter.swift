import SwotRules

/// Writes an Office Open XML workbook. Text is stored as text, so nothing in it can run as a formula.
package enum WorkbookWriter {
    package enum Cell: Sendable {
        case text(String)
        case number(Int)
        case empty
    }

    /// A picture that lies over a cell. Rows and columns are counted from 0.
    struct Placed: Sendable {
        let name: String
        let picture: BankPicture
        let row: Int
        let column: Int
    }

    /// Its first row is the headings, which stay in view.
    package struct Sheet: Sendable {
        let name: String
        let rows: [[Cell]]
        var pictures: [Placed] = []

        package init(name: String, rows: [[Cell]]) { (self.name, self.rows) = (name, rows) }
    }

    package static let mediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

    private static let schemas = "http://schemas.openxmlformats.org/"
    private static let main = schemas + "spreadsheetml/2006/main"
    private static let related = schemas + "officeDocument/2006/relationships"
    private static let pictureHeight = (points: 60, units: 60 * 12_700)

    package static func bytes(_ sheets: [Sheet]) throws -> [UInt8] {
        var files: [CoursePackage.File] = []
        var types = """
            <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
            <Default Extension="xml" ContentType="application/xml"/>
            """
        func add(_ path: String, _ xml: String, type: String? = nil) {
            files.append((path, Array(("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + xml).utf8)))
            guard let type else { return }
            types +=
                "<Override PartName=\"/\(path)\" ContentType=\"application/vnd.openxmlformats-officedocument.\(type)+xml\"/>"
        }
        var stored: Set<String> = []
        for (number, sheet) in zip(1..., sheets) {
            add("xl/worksheets/sheet\(number).xml", worksheet(sheet), type: "spreadsheetml.worksheet")
            guard !sheet.pictures.isEmpty else { continue }
            add("xl/worksheets/_rels/sheet\(number).xml.rels", links([("drawing", "../drawings/drawing\(number).xml")]))
            add("xl/drawings/drawing\(number).xml", drawing(sheet.pictures), type: "drawing")
            add(
                "xl/drawings/_rels/drawing\(number).xml.rels",
                links(sheet.pictures.map { ("image", "../media/" + $0.name) }))
            for placed in sheet.pictures where stored.insert(placed.name).inserted {
                files.append(("xl/media/" + placed.name, placed.picture.bytes))
                types += "<Override PartName=\"/xl/media/\(placed.name)\" ContentType=\"\(placed.picture.type)\"/>"
            }
        }
        let list = zip(1..., names(of: sheets)).map {
            "<sheet name=\"\($1.escapedForXML)\" sheetId=\"\($0)\" r:id=\"rId\($0)\"/>"
        }
        add(
            ExcelWorkbook.mainPart,
            "<workbook xmlns=\"\(main)\" xmlns:r=\"\(related)\"><sheets>\(list.joined())</sheets></workbook>",
            type: "spreadsheetml.sheet.main")
        let parts = sheets.indices.map { ("worksheet", "worksheets/sheet\($0 + 1).xml") }
        add("xl/_rels/workbook.xml.rels", links(parts + [("styles", "styles.xml")]))
        add("xl/styles.xml", styles, type: "spreadsheetml.styles")
        add("_rels/.rels", links([("officeDocument", ExcelWorkbook.mainPart)]))
        add("[Content_Types].xml", "<Types xmlns=\"\(schemas)package/2006/content-types\">\(types)</Types>")
        return try CoursePackage.zip(files.reversed())
    }

    /// Excel refuses a workbook if a sheet's name is empty, long, repeated or holds certain signs.
    private static func names(of sheets: [Sheet]) -> [String] {
        var taken: Set<String> = ["", "history"]
        return zip(1..., sheets).map { number, sheet in
            var name = String(
                sheet.name.unicodeScalars.filter { $0 >= " " && !"\\/?*[]:'".unicodeScalars.contains($0) })
            name = String(name.prefix(26))
            while name.utf16.count > 26 { name.removeLast() }
            name = name.trimmed
            if taken.contains(name.lowercased()) { name = "\(name) \(number)".trimmed }
            while !taken.insert(name.lowercased()).inserted { name = "\(taken.count)-\(name.prefix(5))" }
            return name
        }
    }

    /// A, B, and after Z, AA.
    static func letters(of column: Int) -> String {
        (column >= 26 ? letters(of: column / 26 - 1) : "") + String(Unicode.Scalar(UInt8(65 + column % 26)))
    }

    private static func worksheet(_ sheet: Sheet) -> String {
        var widths = [Int](repeating: 10, count: sheet.rows.map(\.count).max() ?? 0)
        let columns = widths.indices.map(letters)
        let tall = Set(sheet.pictures.map(\.row))
        var data = ""
        for (index, row) in sheet.rows.enumerated() {
            let height = tall.contains(index) ? " ht=\"\(pictureHeight.points)\" customHeight=\"1\"" : ""
            data += "<row r=\"\(index + 1)\"\(height)>"
            for (column, cell) in row.enumerated() {
                let start = "<c r=\"\(columns[column])\(index + 1)\""
                switch cell {
                case .text(let text) where !text.isEmpty:
                    widths[column] = max(widths[column], min(text.utf8.count + 2, 50))
                    // Excel would read `_x0041_` as the letter A.
                    let kept = text.swapping("_x", for: "_x005F_x").escapedForXML
                    data +=
                        "\(start) s=\"\(index == 0 ? 2 : 1)\" t=\"inlineStr\"><is><t xml:space=\"preserve\">\(kept)</t></is></c>"
                case .number(let number): data += "\(start)><v>\(number)</v></c>"
                case .text, .empty: break
                }
            }
            data += "</row>"
        }
        let sizes = zip(1..., widths).map { "<col min=\"\($0)\" max=\"\($0)\" width=\"\($1)\" customWidth=\"1\"/>" }
        return """
            <worksheet xmlns="\(main)" xmlns:r="\(related)"><sheetViews><sheetView workbookViewId="0">\
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>\
            \(sizes.isEmpty ? "" : "<cols>" + sizes.joined() + "</cols>")<sheetData>\(data)</sheetData>\
            \(sheet.pictures.isEmpty ? "" : "<drawing r:id=\"rId1\"/>")</worksheet>
            """
    }

    private static func drawing(_ pictures: [Placed]) -> String {
        let anchors = zip(1..., pictures).map { number, placed in
            let size = placed.picture.size ?? (1, 1)
            let width = pictureHeight.units * max(size.width, 1) / max(size.height, size.width / 4, 1)
            let extent = "cx=\"\(width)\" cy=\"\(pictureHeight.units)\""
            return """
                <xdr:oneCellAnchor><xdr:from><xdr:col>\(placed.column)</xdr:col><xdr:colOff>0</xdr:colOff>\
                <xdr:row>\(placed.row)</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:from><xdr:ext \(extent)/><xdr:pic>\
                <xdr:nvPicPr><xdr:cNvPr id="\(number)" name="\(placed.name)"/><xdr:cNvPicPr/></xdr:nvPicPr>\
                <xdr:blipFill><a:blip r:embed="rId\(number)"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>\
                <xdr:spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic><xdr:clientData/>\
                </xdr:oneCellAnchor>
                """
        }
        return """
            <xdr:wsDr xmlns:xdr="\(schemas)drawingml/2006/spreadsheetDrawing" \
            xmlns:a="\(schemas)drawingml/2006/main" xmlns:r="\(related)">\(anchors.joined())</xdr:wsDr>
            """
    }

    private static func links(_ targets: [(kind: String, path: String)]) -> String {
        let list = zip(1..., targets).map {
            "<Relationship Id=\"rId\($0)\" Type=\"\(related)/\($1.kind)\" Target=\"\($1.path)\"/>"
        }
        return "<Relationships xmlns=\"\(schemas)package/2006/relationships\">\(list.joined())</Relationships>"
    }

    /// Number format 49 is Text, which keeps a cell from turning into a formula or a date when someone edits it.
    private static let styles = """
        <styleSheet xmlns="\(main)"><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>\
        <font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2">\
        <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>\
        <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>\
        <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
        <cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>\
        <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">\
        <alignment wrapText="1"/></xf>\
        <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>\
        <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
        """
}
