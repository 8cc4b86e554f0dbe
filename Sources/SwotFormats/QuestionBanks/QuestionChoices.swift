import SwotRules

/// What someone has said about a file of questions, in the preview or by the command's flags. The rest is worked out.
package struct QuestionChoices: Sendable, JSONReadable {
    /// The ways in which questions are written as text.
    package enum Form: String, CaseIterable, JSONConvertible, Sendable {
        case table, aiken, gift, moodle, qti
    }

    var form: Form?
    var encoding: String?
    var separator: Separator?
    /// For each table in turn.
    var tables: [TableChoice] = []

    package init(encoding: String? = nil) { self.encoding = encoding }

    package init(json: JSON) throws(Invalid) {
        (form, encoding) = (try json.read("format"), try json.read("encoding"))
        (separator, tables) = (try json.read("separator"), try json.read("tables", or: [TableChoice]()))
    }
}

/// The same for one table, or one sheet of a workbook.
struct TableChoice: Sendable, JSONReadable {
    var roles: [ColumnRole]?
    var headingRow: Int?
    var answers: AnswerStyle?
    /// The first option's number, for those answers that are numbers.
    var countsFrom: Int?
    var isLeftOut: Bool

    init(json: JSON) throws(Invalid) {
        (roles, headingRow, answers) = (try json.read("roles"), try json.read("headingRow"), try json.read("answers"))
        countsFrom = json["countsFrom"].isNull ? nil : try json.read("countsFrom", in: 0...1)
        isLeftOut = try json.read("leftOut", or: false)
    }
}

/// How a table was read, as the preview shows it.
package struct TableLayout: Sendable, JSONWritable {
    struct Column: Sendable {
        let letter: String
        let heading: String
        let example: String
        let role: ColumnRole
    }

    /// The sheet's or the file's name, where there are several.
    let name: String
    /// 0 when there are no headings.
    let headingRow: Int
    let columns: [Column]
    /// The first rows, among which the headings may be chosen.
    let top: [(row: Int, text: String)]
    let isLeftOut: Bool
    /// The first option's number, if any answer is a number.
    var countsFrom: Int?

    package var json: JSON {
        let columns = columns.map { column -> JSON in
            [
                "letter": column.letter.json, "heading": column.heading.json, "example": column.example.json,
                "role": column.role.json,
            ]
        }
        return [
            "name": name.json, "headingRow": headingRow.json, "columns": .array(columns), "leftOut": isLeftOut.json,
            "top": .array(top.map { ["row": $0.row.json, "text": $0.text.json] }), "countsFrom": countsFrom.json,
        ]
    }
}
