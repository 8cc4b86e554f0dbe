import CardsArea
import SwotRules

/// A student revises for an exam with FSRS, among friends who share stacks and cheer each other on.
final class StudentStory: Story {
    private static let daysOff = [24, 17, 16, 10]
    /// The days of the quizzes of the course that he finishes.
    private static let courseDays = [22, 20, 18, 15, 14]

    private let cast: Cast
    private var biology = ""
    private var calculus = ""
    /// One for each friend.
    private var theirStacks: [String] = []

    init(_ cast: Cast) { self.cast = cast }

    private var student: Persona { cast.student }

    func play(daysAgo: Int) async throws {
        try await live(daysAgo: daysAgo)
        for friend in cast.friends where daysAgo == 0 || friend.chance(friend.ability / 2) {
            try friend.studyEverythingDue()
            if daysAgo < 7 { try friend.practise(friend.dice.roll(2...6), of: ["algebra", "averages"]) }
            try await friend.sync()
        }
        guard !Self.daysOff.contains(daysAgo) else { return }
        try await student.sync()
        if daysAgo == 0 { try student.practise(4, of: ["algebra"]) } else { try student.studyEverythingDue() }
        if let place = Self.courseDays.firstIndex(of: daysAgo) {
            try await student.pass(quiz: place, of: DownloadedCourse("budgeting", by: student))
        }
        try await student.sync()
        guard [12, 5, 1, 0].contains(daysAgo) else { return }
        for reader in cast.friends + [student] { try await reader.cheer() }
    }

    private func live(daysAgo: Int) async throws {
        switch daysAgo {
        case 28: try await start()
        case 27:
            for friend in cast.friends { try await student.befriend(friend) }
            try await cast.hazel.befriend(cast.felix)
        case 21: try await student.challenge(cast.hazel, .together, to: .cards)
        case 19:
            calculus = try await student.add(DemoStacks.calculus, newPerDay: 2, scheduler: .fsrs)
            try await share(calculus, of: student, under: .maths, with: .friends)
        case 13:
            try student.call("editPlan", ["stack": biology.json, "plan": ["exam": cast.clock.day(-12).json]])
        case 9:
            try await student.post("library/\(theirStacks[0])/follow")
            for stack in theirStacks.prefix(2) { try await student.put("library/\(stack)/favourite") }
            for friend in cast.friends.prefix(2) {
                try await friend.post("library/\(biology)/follow")
                try await friend.put("library/\(biology)/favourite")
                try await friend.sync()
            }
        case 4: try await cast.hazel.pass(quiz: 0, of: DownloadedCourse("cooking-for-yourself", by: cast.hazel))
        case 2:
            try await importSpanish()
            try await student.challenge(cast.felix, .headToHead, to: .points)
        case 1: try await student.challenge(cast.wren, .together, to: .lessons)
        case 0:
            try student.call("addCards", ["stack": biology.json, "cards": DemoStacks.latestBiology])
            try await cast.milo.challenge(student, .headToHead, to: .cards, isTakenUp: false)
            try await cast.dara.post("friend-requests/" + student.id)
        default: break
        }
    }

    private func start() async throws {
        let type = try student.call("addNoteType", ["name": "Term and example", "like": ID<NoteType>.twoWay.json])
        try student.call("editNoteType", ["type": type, "fields": ["fields": ["Front", "Back", "Example"]]])
        try student.record(
            .surveyAnswered,
            ["student": "university", "interests": ["science", "history", "music"], "goals": ["exams", "money"]])
        for person in cast.friends + [student, cast.dara] {
            let interests =
                ["Science"] + person.dice.pick(2, from: ["Astronomy", "Baking", "Chess", "Music", "Walking"])
            try await person.put(
                "profile",
                ["city": Demo.town.json, "interests": interests.json, "isPublic": true.json, "isInFeed": true.json])
        }
        let picture = ID<Media> { student.dice.next() }
        try await student.send("PUT", "media/\(picture)", bytes: Array(DemoStacks.cellDrawing.utf8))
        biology = try await student.add(DemoStacks.biology(picture: picture), newPerDay: 2, scheduler: .fsrs)
        try await share(biology, of: student, under: .science, with: .public)
        let shelves: [(String, StackSubject)] = [
            ("elements", .science), ("british-history", .history), ("music-terms", .music), ("capitals", .geography),
        ]
        for (friend, (starter, subject)) in zip(cast.friends, shelves) {
            let stack = try await friend.add(DemoStacks.starter(starter), newPerDay: 3)
            try await share(stack, of: friend, under: subject, with: .public)
            theirStacks.append(stack)
        }
    }

    private func share(_ stack: String, of owner: Persona, under subject: StackSubject, with audience: Audience)
        async throws
    {
        try await owner.put("stacks/\(stack)/sharing", ["audience": audience.json, "subject": subject.json])
    }

    private func importSpanish() async throws {
        let file = Array(DemoStacks.spanishTable.utf8)
        let path =
            try await "imports/" + student.make("imports", ["name": "Holiday Spanish.csv", "size": file.count.json])
        try await student.send("PUT", path + "/parts", query: [("number", "0")], bytes: file)
        try await student.post(path + "/start")
        while try await student.get(path).read("stage", as: Import.Stage.self).isRunning {
            try await Task.sleep(for: .milliseconds(5))
        }
    }
}
