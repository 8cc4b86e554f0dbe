import SwotRules

/// A pupil studies on most days, and makes friends whom her father approves.
final class PupilStory: Story {
    private static let topics = [
        "fraction-arithmetic", "fraction-arithmetic", "ratio", "percentages", "multiplication", "time", "angles",
        "spelling", "punctuation", "closest-meaning", "letter-series", "number-series", "odd-shape-out", "reflection",
    ]
    private static let papers: [Int: Subject] = [
        23: .maths, 18: .verbal, 13: .maths, 9: .nonverbal, 4: .maths, 1: .english,
    ]
    private static let daysOff = [25, 20, 19, 15]

    private let cast: Cast
    private var french = ""

    init(_ cast: Cast) { self.cast = cast }

    private var pupil: Persona { cast.pupil }

    func play(daysAgo: Int) async throws {
        try await live(daysAgo: daysAgo)
        guard !Self.daysOff.contains(daysAgo) else { return }
        try await pupil.sync()
        // Today she has only made a start, which leaves cards and mistakes for the visitor.
        if daysAgo == 0 {
            try pupil.study(french)
        } else {
            try pupil.studyEverythingDue()
            try pupil.retryMistakes(upTo: 16)
        }
        try pupil.practise(daysAgo == 0 ? 5 : 7, of: Self.topics)
        if let subject = Self.papers[daysAgo] { try await pupil.sitTenMinutePaper(in: subject) }
        try await pupil.sync()
    }

    private func live(daysAgo: Int) async throws {
        let friends = cast.classmates
        switch daysAgo {
        case 28:
            try pupil.record(
                .surveyAnswered, ["student": "primary", "interests": ["languages", "science"], "goals": ["exams"]])
            try await pupil.put(
                "profile",
                ["city": "", "interests": ["Swimming", "Drawing"], "isPublic": false.json, "isInFeed": true.json])
            french = try await pupil.add(DemoStacks.starter("french"), newPerDay: 3)
            try await cast.parent.post(
                "family/links", ["username": Demo.pupil.username.json, "password": Demo.password.json])
        case 25:
            for friend in friends.prefix(3) { try await pupil.befriend(friend) }
            let child = try await cast.parent.get("family/children/" + pupil.id)
            for waiting in try child.read("waiting", as: [JSON].self) {
                try await cast.parent.post("family/approvals/\(try waiting.read("id", as: String.self))/accept")
            }
        case 21:
            let exam = pupil.clock.now.utcDay + 240
            try pupil.record(.examAimSet, ["aim": ["paper": "kent", "date": exam.json, "minutes": 20.json]])
            try pupil.record(.levelsShared, ["shared": true.json])
        case 16: try await pupil.challenge(friends[0], .together, to: .cards)
        // At three a day, some are still new today.
        case 7: try await pupil.add(DemoStacks.mandarin, newPerDay: 3)
        case 6: try await pupil.pass(quiz: 0, of: studySkills())
        case 3: try await pupil.pass(quiz: 1, of: studySkills())
        case 1:
            let course = try await studySkills().course
            try pupil.read(pages: 2, of: course.lessons[2], in: course)
            try await pupil.befriend(friends[4])
            for friend in friends.prefix(3) { try await friend.cheer() }
        default: break
        }
    }

    private func studySkills() async throws -> DownloadedCourse {
        try await DownloadedCourse("study-skills", by: pupil)
    }
}
