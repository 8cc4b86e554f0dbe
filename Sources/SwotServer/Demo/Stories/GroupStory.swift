import SwotRules

/// The student leads a public group and a private one, goes to events and chats. Others run groups for him to find.
final class GroupStory: Story {
    private let cast: Cast
    private var society = ""
    private var circle = ""
    private var stargazers = ""
    private var revision = ""

    init(_ cast: Cast) { self.cast = cast }

    private var student: Persona { cast.student }

    func play(daysAgo: Int) async throws {
        switch daysAgo {
        case 26: try await startGroups()
        case 18: try await shareStacks()
        case 14:
            let walk = try await host(
                "Pond dipping", by: student, at: "Example Pond", daysAgo: 8, ["group": society.json])
            try await answer("going", to: walk, as: cast.friends)
            try await cast.wren.say("Does anyone have a good way to remember the stages of mitosis?", in: society)
            try await cast.hazel.say("I draw them. Badly, but it works.", in: society)
        case 4: try await planEvents()
        case 1: try await talk()
        case 0:
            try await cast.dara.post("groups/\(circle)/join")
            let advertisement = try await cast.magnus.say("Shiny things for sale! Message me for prices.", in: society)
            try await cast.wren.post(
                "reports",
                ["kind": "message", "id": advertisement.json, "reason": "spam", "note": "Nothing to do with science."])
            try await cast.hazel.say("I have booked the room with the big whiteboard.", in: revision)
            try await cast.felix.say("Shall we do enzymes first tomorrow?", in: circle)
        default: break
        }
    }

    private func startGroups() async throws {
        func start(_ name: String, by leader: Persona, about: String, tags: [String], isPublic: Bool = true)
            async throws -> String
        {
            try await leader.make(
                "groups",
                [
                    "name": name.json, "description": about.json, "tags": tags.json, "city": Demo.town.json,
                    "isPublic": isPublic.json,
                ])
        }
        society = try await start(
            "Exampleton Science Society", by: student, about: "Talks, walks and revision for anyone who is curious.",
            tags: ["Science", "Biology"])
        circle = try await start(
            "Burrow Study Circle", by: student, about: "Four of us, one kettle and a lot of cards.", tags: ["Revision"],
            isPublic: false)
        stargazers = try await start(
            "Exampleton Stargazers", by: cast.milo, about: "We meet on the hill whenever the sky is clear.",
            tags: ["Astronomy", "Science"])
        let bakers = try await start(
            "Acorn Bakers", by: cast.wren, about: "Cheap, quick baking for small kitchens.",
            tags: ["Baking", "Science"])
        for member in cast.friends + [cast.dara, cast.magnus] { try await member.post("groups/\(society)/join") }
        for member in [cast.hazel, cast.dara] {
            for group in [stargazers, bakers] { try await member.post("groups/\(group)/join") }
        }
        for friend in cast.friends.prefix(3) {
            try await student.put("groups/\(circle)/invitations/\(friend.id)")
            try await friend.post("groups/\(circle)/invitation/accept")
        }
        try await student.announce("Welcome! Share a stack, or suggest somewhere for us to go.", to: society)
    }

    private func shareStacks() async throws {
        for owner in [student, cast.hazel] {
            for stack in try await ownStacks(of: owner) {
                for group in [society, circle] { try await owner.put("groups/\(group)/stacks/\(stack)") }
            }
        }
    }

    private func ownStacks(of owner: Persona) async throws -> [String] {
        try await owner.get("stacks").read("items", as: [JSON].self).map { try $0.read("id") }
    }

    private func planEvents() async throws {
        revision = try await host(
            "Cell biology revision", by: student, at: "Hollow Oak Library, room 2", daysAgo: -2,
            [
                "group": society.json, "capacity": 4.json,
                "description": "Bring your three hardest cards, and we will explain them to each other.",
            ])
        // More answer than there is room for, which starts a waiting list.
        try await answer("going", to: revision, as: cast.friends + [cast.dara])
        try await student.say("I will bring the past papers.", in: revision)
        let quiz = try await host(
            "Weekly quiz night", by: cast.hazel, at: "The Toadstool Café", daysAgo: -5, ["weeks": 3.json])
        try await answer("going", to: quiz, as: [student, cast.felix])
        try await answer("maybe", to: quiz, as: [cast.wren])
        let stars = try await host(
            "Moon watch", by: cast.milo, at: "Example Hill", daysAgo: -7, ["group": stargazers.json])
        try await answer("going", to: stars, as: [cast.hazel, cast.dara])
        let swap = try await host("Textbook swap", by: cast.felix, at: "Market Square", daysAgo: -9)
        try await cast.felix.post("meetups/\(swap)/invitations", ["friends": [student.id.json]])
        try await student.announce(
            "The revision session is full. Join the waiting list, as places do come up.", to: society)
        try await student.announce("Exam fortnight: cards every day, and biscuits on me.", to: circle)
    }

    private func talk() async throws {
        let chat = try await student.make("chats", ["friend": cast.hazel.id.json])
        try await cast.hazel.say("How is the revision going?", in: chat)
        try await student.say("Getting there. I keep mixing up the two kinds of reticulum.", in: chat)
        try await cast.hazel.say("Rough has ribosomes. Both start with R!", in: chat)
        try await student.say(
            "That is going on a card. Are you coming to this?", in: chat, with: ["meetup": revision.json])
        try await cast.hazel.say(
            "Of course. Try these before then.", in: chat, with: ["stack": ownStacks(of: cast.hazel).first.json])
        try await student.patch("chats/" + chat, ["readUpTo": 4.json])
        try await student.say("Who is in the library this week?", in: circle)
        try await cast.wren.say("Me, most afternoons.", in: circle)
    }

    private func host(_ name: String, by host: Persona, at place: String, daysAgo: Int, _ more: JSON = [:]) async throws
        -> String
    {
        let day = cast.clock.day(daysAgo)
        let form: JSON = [
            "name": name.json, "place": place.json, "city": Demo.town.json, "tags": ["Science"], "isPublic": true.json,
            "start": "\(day)T18:00".json, "end": "\(day)T19:30".json, "timeZone": "Europe/London",
        ]
        return try await host.make("meetups", form.adding(more))
    }

    private func answer(_ answer: String, to meetup: String, as guests: [Persona]) async throws {
        for guest in guests { try await guest.put("meetups/\(meetup)/answer", ["answer": answer.json]) }
    }
}
