/// What a tutor has said about a list of names, in the preview or by the command's flags. The rest is worked out.
package struct NameChoices: Sendable, JSONReadable {
    /// What a comma between two names means.
    package enum Commas: String, CaseIterable, JSONConvertible, Sendable {
        case surnameFirst, surnameLast, betweenPupils
    }

    var commas: Commas?
    var separator: Separator?
    /// The number of the line of headings, or 0 if there is none.
    var headingRow: Int?
    /// Counted from 0, in the order that their cells make a name.
    var columns: [Int]?
    /// In a preview, a list whose columns cannot be told is asked about, and not refused.
    package var isPreview = false

    package init(commas: Commas? = nil) { self.commas = commas }

    package init(json: JSON) throws(Invalid) {
        (commas, separator) = (try json.read("commas"), try json.read("separator"))
        (headingRow, columns) = (try json.read("headingRow"), try json.read("columns"))
        guard columns.map({ (1...3).contains($0.count) && $0.allSatisfy { $0 >= 0 } }) ?? true else {
            throw Invalid(.badColumns, "Choose from one to three columns for a name.")
        }
    }
}
