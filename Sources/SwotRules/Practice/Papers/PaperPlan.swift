/// What a timed paper is made of.
struct PaperPlan: AutoWritable {
    /// So many questions, shared evenly between these types.
    typealias Part = (types: [String], count: Int)

    struct Section: AutoWritable {
        let title: String
        let minutes: Int
        let parts: [Part]  // json: never

        var count: Int { parts.reduce(0) { $0 + $1.count } }  // json
    }

    let name: String  // json: "paper"
    let title: String
    var minutes: Int { sections.reduce(0) { $0 + $1.minutes } }  // json
    var count: Int { sections.reduce(0) { $0 + $1.count } }  // json
    let sections: [Section]
}

/// A ready-made paper, or `custom` with the rest filled in.
struct PaperChoice: AutoReadable {  // json: omitted
    let paper: String
    let topics: [String]?
    let count: Int?
    let minutes: Int?
}

extension QuestionBank {
    var readyMadePapers: [PaperPlan] {
        func types(_ subject: Subject, isSpatial: Bool? = nil) -> [String] {
            generators.filter { $0.subject == subject && $0.isSpatial == isSpatial ?? $0.isSpatial }.map { $0.type }
                .filter { $0 != Self.comprehension }
        }
        let passage: PaperPlan.Part = ([Self.comprehension], 10)
        let short = Subject.allCases.map { subject in
            let part: PaperPlan.Part = (types(subject), subject == .maths ? 10 : 12)
            return PaperPlan(
                name: "ten-" + subject.rawValue, title: subject.title + " in ten minutes",
                sections: [.init(title: subject.title, minutes: 10, parts: [part])])
        }
        let everything: [PaperPlan.Part] = [
            (types(.maths), 15), passage, (types(.english), 5), (types(.verbal), 15), (types(.nonverbal), 15),
        ]
        let hour = PaperPlan(
            name: "one-hour", title: "One-hour paper",
            sections: [.init(title: "All subjects", minutes: 60, parts: everything)])
        let kent = PaperPlan(
            name: "kent", title: "Kent Test mock",
            sections: [
                .init(title: "English", minutes: 25, parts: [passage, (types(.english), 14)]),
                .init(title: "Maths", minutes: 25, parts: [(types(.maths), 25)]),
                .init(title: "Verbal reasoning", minutes: 20, parts: [(types(.verbal), 32)]),
                .init(title: "Non-verbal reasoning", minutes: 6, parts: [(types(.nonverbal, isSpatial: false), 12)]),
                .init(title: "Spatial reasoning", minutes: 5, parts: [(types(.nonverbal, isSpatial: true), 10)]),
            ])
        return short + [hour, kent]
    }

    func plan(for choice: PaperChoice) throws(Invalid) -> PaperPlan {
        let name = choice.paper
        if let plan = readyMadePapers.first(where: { $0.name == name }) { return plan }
        guard name == "custom" else { throw Invalid(.noSuchPaper, "There is no paper of that name.") }
        guard let topics = choice.topics else { throw .missing("topics") }
        let types = generators.map { $0.type }.filter { topics.contains($0) }
        guard !types.isEmpty else { throw Invalid(.noTopics, "Choose at least one topic.") }
        guard let count = try choice.count?.within(1...100, as: "count") else { throw .missing("count") }
        guard let minutes = try choice.minutes?.within(1...180, as: "minutes") else { throw .missing("minutes") }
        // A passage's questions stay together, at the start. The passages hold 60 questions in all.
        let others = types.filter { $0 != Self.comprehension }
        let reading = others.count == types.count ? 0 : min(60, (count + types.count - 1) / types.count)
        let parts: [PaperPlan.Part] = [([Self.comprehension], reading), (others, others.isEmpty ? 0 : count - reading)]
        let section = PaperPlan.Section(title: "Your own paper", minutes: minutes, parts: parts)
        return PaperPlan(name: name, title: section.title, sections: [section])
    }

    /// A section's questions, all different, and in each part from easy to hard.
    func questions(for section: PaperPlan.Section, dice: inout Dice) throws(Invalid) -> [QuestionRef] {
        var chosen: [QuestionRef] = []
        for part in section.parts {
            let types = dice.shuffled(part.types)
            var seeds = types.map { _ in Self.firstSeed(&dice) }
            for index in 0..<part.count {
                let (slot, share) = (index % types.count, index * 10 / part.count)
                let difficulty: Difficulty = share < 3 ? .easy : share < 7 ? .medium : .hard
                var tries = 0
                var made: QuestionRef
                repeat {
                    made = try question(types[slot], seed: seeds[slot], difficulty: difficulty).1
                    (seeds[slot], tries) = (seeds[slot] + 1, tries + 1)
                } while tries < 20 && chosen.contains { $0.key == made.key }
                chosen.append(made)
            }
        }
        return chosen
    }
}
