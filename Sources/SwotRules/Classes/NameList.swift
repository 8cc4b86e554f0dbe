/// The names in a list that a tutor pasted from a register, a spreadsheet or an email.
package struct NameList: Sendable {
    package static let most = 200

    package private(set) var names: [String] = []
    /// What was left out or turned round, for the tutor to check.
    package private(set) var notes: [String] = []

    /// How lines such as "García López, María José" were read, if they could as well be read another way.
    package private(set) var doubt: Commas?

    /// What a comma between two names means.
    package enum Commas: String, CaseIterable, JSONConvertible, Sendable {
        case surnameFirst, surnameLast, betweenPupils
    }

    private enum Heading {
        case whole, first, last, other

        init(_ cell: String) {
            switch cell.searchKey.filter({ $0.isLetter }) {
            case "name", "names", "fullname", "pupil", "pupils", "pupilname", "student", "students", "studentname",
                "child", "children", "childsname", "learner", "learnername", "nameofstudent", "nameofthestudent",
                "studentsname", "nombre", "nombrecompleto", "nom", "nome", "naam", "姓名", "氏名":
                self = .whole
            case "first", "firstname", "forename", "givenname", "preferredname", "firstnames", "forenames", "fname",
                "legalforename", "studentfirstname", "prenom", "vorname", "voornaam", "imie", "nombres":
                self = .first
            case "last", "lastname", "surname", "familyname", "lname", "legalsurname", "studentlastname", "nachname",
                "apellido", "apellidos", "cognome", "sobrenome", "achternaam", "nazwisko":
                self = .last
            default: self = .other
            }
        }
    }

    /// Someone who is in `present` already is left out, so pasting a list again adds only those who are new.
    package init(_ text: String, present: [String] = [], commas: Commas? = nil) throws(Invalid) {
        guard !text.unicodeScalars.contains("\u{FFFD}") else {
            throw Invalid("badEncoding", "A name has a damaged character. Choose another encoding, or type it again.")
        }
        var rows = Self.rows(in: text, commas: commas)
        var columns: [Int]?
        if let place = rows.prefix(5).firstIndex(where: { $0.isHeading }) {
            let headings = rows[place].cells.map(Heading.init)
            columns = Self.columns(under: headings, of: rows[(place + 1)...])
            for row in rows[...place] { notes.append("Line \(row.line) was taken for a heading: “\(row.text)”.") }
            rows.removeFirst(place + 1)
            // With one heading, a comma is part of the name, as in "Patel, Asha".
            if headings.count == 1 { columns = nil }
        }
        guard rows.count <= Self.most else {
            throw Invalid("tooManyNames", "There are more than \(Self.most) names. Add them in parts.")
        }
        // Hưng and Hùng are two names, so accents count.
        let inClass = Set(present.map { $0.folded })
        if commas == nil, columns == nil, !rows.isEmpty,
            rows.allSatisfy({ $0.hasCommas && $0.cells.count == 2 && $0.cells.allSatisfy { $0.holds(" ") } })
        {
            doubt = .surnameFirst
        }
        var (seen, hasTurned) = (Set<String>(), false)
        for row in rows {
            var parts = columns?.map { $0 < row.cells.count ? row.cells[$0] : "" } ?? Self.nameCells(row.cells)
            if columns == nil, parts.count > 2 {
                throw Invalid(
                    "manyColumns",
                    "Line \(row.line) has \(parts.count) columns. Paste only the names, or add a heading such as “Name”."
                )
            }
            if columns == nil, commas.map({ $0 == .surnameFirst }) ?? row.isSurnameFirst {
                (parts, hasTurned) = (parts.reversed(), hasTurned || parts.count == 2)
            }
            if parts.count == 1, case let halves = Self.joiningSuffixes(parts[0].pieces(between: ",")),
                halves.count == 2
            {
                (parts, hasTurned) = commas == .surnameLast ? (halves, hasTurned) : (halves.reversed(), true)
            }
            let name = parts.flatMap { $0.unicodeScalars.split { $0.isBlank } }.map { String($0) }
                .joined(separator: " ")
            if !Self.isWords(name) {
                notes.append("Line \(row.line) has no name, so it is left out.")
            } else if inClass.contains(name.folded) {
                notes.append("\(name) is in the class already.")
            } else if !seen.insert(name.folded).inserted {
                notes.append("\(name) is listed twice. If they are two pupils, add an initial to one.")
            } else {
                names.append(try TextLimit("The name on line \(row.line)", longest: 100).check(name))
            }
        }
        if hasTurned { notes.append("Names with a comma were read as “Surname, First name”.") }
    }

    /// Beside "Surname", "Name" is the first name, and beside "First name" it is the surname, unless it holds both.
    private static func columns(under headings: [Heading], of rows: ArraySlice<Row>) -> [Int] {
        let (first, last) = (headings.firstIndex(of: .first), headings.firstIndex(of: .last))
        if let first, let last { return [first, last] }
        guard let whole = headings.firstIndex(of: .whole) else { return [first, last].compactMap { $0 } }
        guard let part = first ?? last else { return [whole] }
        let holdingBoth = rows.count { row in
            guard max(whole, part) < row.cells.count else { return true }
            return row.cells[whole].holds(" ") && row.cells[whole].folded.holds(row.cells[part].folded)
        }
        return holdingBoth * 2 >= rows.count ? [whole] : first == nil ? [whole, part] : [part, whole]
    }

    /// "Jr." belongs after the surname, whether that comes first or last.
    private static func joiningSuffixes(_ cells: [String]) -> [String] {
        let suffixes = ["jr", "jnr", "sr", "snr", "ii", "iii", "iv"]
        guard
            let place = cells.indices.dropFirst().first(where: {
                suffixes.contains(cells[$0].folded.swapping(".", for: ""))
            })
        else { return cells }
        var joined = cells
        let suffix = joined.remove(at: place)
        joined[place == 2 && cells.count == 3 && !cells[1].trimmed.holds(" ") ? 0 : place - 1] += ", " + suffix.trimmed
        return joined
    }

    private struct Row {
        let line: Int
        let text: String
        let cells: [String]
        /// Two names with a comma and a space between them, as a register has "Patel, Asha".
        var isSurnameFirst = false
        var hasCommas = false

        /// "Ben, Child" is a pupil, so one such word among several makes a heading only if it cannot be a surname.
        var isHeading: Bool {
            let headings = cells.filter { Heading($0) != .other }
            return headings.count > 1 || headings.count == cells.count
                || headings.contains { !["child", "last", "first"].contains($0.searchKey) }
        }
    }

    private static func rows(in text: String, commas: Commas?) -> [Row] {
        let lines = text.swapping("\r\n", for: "\n").swapping("\r", for: "\n").pieces(between: "\n").enumerated()
            .map { (number: $0.offset + 1, text: $0.element) }.filter { !$0.text.trimmed.isEmpty }
        // In an email, whole names run on with commas between them. In a register, "De Silva, Mary Ann" is the odd one.
        let split = lines.map { line in
            let separator = ["\t", ";", ","].first { line.text.holds($0) } ?? ","
            let cells = cells(in: line.text, between: separator).map(tidied)
            return (separator: separator, cells: separator == "," ? joiningSuffixes(cells) : cells)
        }
        let areWhole = split.allSatisfy { $0.separator != "\t" && $0.cells.allSatisfy { $0.isEmpty || $0.holds(" ") } }
        let arePairs = split.allSatisfy { $0.separator == "," && $0.cells.count == 2 && !$0.cells.contains("") }
        let isRunOn = commas.map { $0 == .betweenPupils } ?? (areWhole && !arePairs)
        return zip(lines, split).flatMap { line, split -> [Row] in
            let filled = split.cells.filter { !$0.isEmpty }
            let row = Row(
                line: line.number, text: line.text.trimmed, cells: split.cells,
                isSurnameFirst: split.separator == "," && (line.text.holds(", ") || areWhole),
                hasCommas: split.separator == ",")
            guard !row.isHeading, isRunOn || lines.count == 1 && filled.count > 2
            else { return filled.isEmpty ? [] : [row] }
            return filled.map { Row(line: line.number, text: $0, cells: [$0]) }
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

    /// Takes off "1.", "2)", "-" or "•", and an address in angle brackets.
    private static func tidied(_ cell: String) -> String {
        let name = cell.pieces(between: "<")[0]
        let rest = (cell.holds("@") ? name : cell).unicodeScalars
        let bullet = rest.prefix { $0.isASCIIDigit || $0.isBlank || ".)-–*•·".unicodeScalars.contains($0) }
        // The 5 of "5B" is no bullet.
        let isForm = bullet.last?.isASCIIDigit == true && bullet.count < rest.count
        return String(rest.dropFirst(isForm ? 0 : bullet.count)).trimmed
    }

    private static func isWords(_ cell: String) -> Bool { cell.contains { $0.isLetter } && !cell.holds("@") }

    /// A date, a form or an email address beside a name is no part of it.
    private static func nameCells(_ cells: [String]) -> [String] {
        cells.filter(isWords).enumerated().filter { place, cell in place == 0 || !cell.contains { $0.isNumber } }.map {
            $1
        }
    }
}
