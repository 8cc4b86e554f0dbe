/// `swot import` for a file of questions.
enum QuestionImport {
    /// Says no, having done nothing, when the file is not one of questions.
    static func show(_ path: String, asJSON: Bool) throws -> Bool { false }
}
