/// What a learner has said about themselves. Any part may be left out.
public struct Survey: Equatable, Sendable, JSONReadable, AutoWritable {
    /// primary, secondary, college, university or adult, or empty.
    private(set) var student = ""
    /// Topics that they like, in lower case.
    private(set) var interests: [String] = []
    /// Topics that they know well already.
    private(set) var knows: [String] = []
    /// Any of exams, money, organised and independence.
    private(set) var goals: [String] = []
    /// Their favourite formats of question.
    private(set) var formats: [String] = []
    /// text, audio or video, or empty.
    private(set) var medium = ""
    /// Minutes after midnight at which to be reminded.
    public private(set) var reminder: Int?

    /// A survey that was skipped.
    init() {}

    /// Reads whichever parts are given.
    public init(json: JSON) throws(Invalid) {
        let word = TextLimit("An answer", longest: 100, isOptional: true)
        func words(_ key: String) throws(Invalid) -> [String] { try Tags.check(json.read(key, or: [])) }
        student = try word.read("student", in: json) ?? ""
        (interests, knows) = (try words("interests"), try words("knows"))
        (goals, formats) = (try words("goals"), try words("formats"))
        medium = try word.read("medium", in: json) ?? ""
        reminder = json["reminder"].isNull ? nil : try json.read("reminder", in: 0...1439)
    }
}
