/// One line of a list, with its fields between bars.
struct WordRow: Sendable {
    let fields: [String]

    init(_ line: String) { fields = line.pieces(between: "|").map { $0.trimmed } }

    /// A missing field reads as empty, so that a damaged file gives no question instead of a crash.
    subscript(field: Int) -> String { field < fields.count ? fields[field] : "" }

    /// The items of a field that has spaces between them.
    func words(_ field: Int) -> [String] { self[field].pieces(between: " ").filter { !$0.isEmpty } }

    /// The items of a field that has commas between them.
    func phrases(_ field: Int) -> [String] { self[field].pieces(between: ", ").filter { !$0.isEmpty } }
}
