/// What a learner has said about themselves. Any part may be left out.
public struct Survey: Equatable, Sendable, JSONReadable, AutoWritable {
    /// primary, secondary, college, university or adult, or empty.
    private(set) var student = ""
    /// What they like: the same list as their profile has.
    public private(set) var interests: [String] = []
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

    /// Which of Cards, Practice and Courses comes first for them, or `nil` if they have not said enough.
    ///
    /// Practice is for the 11+, so it leads for nobody beyond primary school.
    var leads: ProgressKind? {
        var (wantsExams, wantsPapers, wantsSubjects, wantsSkills) = (false, false, false, false)
        for goal in goals {
            if goal == "exams" { wantsExams = true } else { wantsSkills = true }
        }
        for interest in interests {
            switch interest.folded {
            case "money", "study skills", "cooking", "getting organised", "living independently": wantsSkills = true
            case "maths", "reading": (wantsPapers, wantsSubjects) = (true, true)
            default: wantsSubjects = true
            }
        }
        if student == "primary", wantsExams || wantsPapers || !(wantsSubjects || wantsSkills) { return .practice }
        if wantsSubjects { return .cards }
        if wantsSkills { return .courses }
        return wantsExams || !student.isEmpty ? .cards : nil
    }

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
