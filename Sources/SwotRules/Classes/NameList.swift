/// The names in a list that a tutor pasted from a register, a spreadsheet or an email.
package struct NameList: Sendable {
    package static let most = 200

    package private(set) var names: [String] = []
    /// What was left out or turned round, for the tutor to check.
    package private(set) var notes: [String] = []

    private enum Heading {
        case whole, first, last, other

        init(_ cell: String) {
            switch cell.searchKey.filter({ $0.isLetter }) {
            case "name", "names", "fullname", "pupil", "pupils", "pupilname", "student", "students", "studentname",
                "child", "children", "childsname":
                self = .whole
            case "first", "firstname", "forename", "givenname", "preferredname": self = .first
            case "last", "lastname", "surname", "familyname": self = .last
            default: self = .other
            }
        }
    }

    /// Someone who is in `present` already is left out, so pasting a list again adds only those who are new.
    package init(_ text: String, present: [String] = []) throws(Invalid) {
        var rows = Self.rows(in: text)
        var columns: [Int]?
        if let place = rows.prefix(5).firstIndex(where: { $0.cells.contains { Heading($0) != .other } }) {
            let headings = rows[place].cells.map(Heading.init)
            let parts = [headings.firstIndex(of: .first), headings.firstIndex(of: .last)].compactMap { $0 }
            columns = parts.count == 2 ? parts : headings.firstIndex(of: .whole).map { [$0] } ?? parts
            for row in rows[...place] { notes.append("Line \(row.line) was taken for a heading: “\(row.text)”.") }
            rows.removeFirst(place + 1)
            // With one heading, a comma is part of the name, as in "Patel, Asha".
            if headings.count == 1 { columns = nil }
        }
        guard rows.count <= Self.most else {
            throw Invalid("tooManyNames", "There are more than \(Self.most) names. Add them in parts.")
        }
        let inClass = Set(present.map { $0.searchKey })
        var (seen, hasTurned) = (Set<String>(), false)
        for row in rows {
            var parts = columns?.map { $0 < row.cells.count ? row.cells[$0] : "" } ?? row.cells.filter(Self.isWords)
            if columns == nil, parts.count > 2 {
                throw Invalid(
                    "manyColumns",
                    "Line \(row.line) has \(parts.count) columns. Paste only the names, or add a heading such as “Name”."
                )
            }
            if columns == nil, row.hasCommas { (parts, hasTurned) = (parts.reversed(), hasTurned || parts.count == 2) }
            if parts.count == 1, case let halves = parts[0].pieces(between: ","), halves.count == 2 {
                (parts, hasTurned) = (halves.reversed(), true)
            }
            let name = parts.flatMap { $0.unicodeScalars.split { $0.isBlank } }.map { String($0) }
                .joined(separator: " ")
            if !Self.isWords(name) {
                notes.append("Line \(row.line) has no name, so it is left out.")
            } else if inClass.contains(name.searchKey) {
                notes.append("\(name) is in the class already.")
            } else if !seen.insert(name.searchKey).inserted {
                notes.append("\(name) is listed twice. If they are two pupils, add an initial to one.")
            } else {
                names.append(try TextLimit("The name on line \(row.line)", longest: 100).check(name))
            }
        }
        if hasTurned { notes.append("Names with a comma were read as “Surname, First name”.") }
    }

    private struct Row {
        let line: Int
        let text: String
        let cells: [String]
        let hasCommas: Bool
    }

    private static func rows(in text: String) -> [Row] {
        let lines = text.swapping("\r\n", for: "\n").swapping("\r", for: "\n").pieces(between: "\n").enumerated()
            .map { (number: $0.offset + 1, text: $0.element) }.filter { !$0.text.trimmed.isEmpty }
        return lines.flatMap { number, line -> [Row] in
            let separator = ["\t", ";", ","].first { line.holds($0) } ?? ","
            let cells = cells(in: line, between: separator).map(withoutBullet)
            let filled = cells.filter { !$0.isEmpty }
            // "Asha Patel, Ben Jones" on its own is two pupils, and "Patel, Asha" is one.
            guard lines.count == 1, filled.count > 2 || filled.allSatisfy({ $0.holds(" ") }) else {
                return filled.isEmpty ? [] : [Row(line: number, text: line.trimmed, cells: cells, hasCommas: separator == ",")]
            }
            return filled.map { Row(line: number, text: $0, cells: [$0], hasCommas: false) }
        }
    }

    private static func cells(in line: String, between separator: String) -> [String] {
        var cells = [""]
        for (index, piece) in line.pieces(between: "\"").enumerated() {
            let parts = index % 2 == 1 ? [piece] : piece.pieces(between: separator)
            cells[cells.count - 1] += parts[0]
            cells += parts.dropFirst()
        }
        return cells
    }

    /// Takes off "1.", "2)", "-" or "•".
    private static func withoutBullet(_ cell: String) -> String {
        let rest = cell.unicodeScalars.drop { $0.isASCIIDigit || $0.isBlank || ".)-–*•·".unicodeScalars.contains($0) }
        return String(rest).trimmed
    }

    /// A date, a number or an email address beside a name is no part of it.
    private static func isWords(_ cell: String) -> Bool { cell.contains { $0.isLetter } && !cell.holds("@") }
}
