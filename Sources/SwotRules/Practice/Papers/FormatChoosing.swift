extension QuestionBank {
    func format(for choice: PaperChoice) throws(Invalid) -> ExamFormat {
        if let own = choice.format { return try checked(own) }
        if let format = formats.first(where: { $0.id == choice.paper }) { return format }
        guard choice.paper == "custom" else { throw Invalid(.noSuchPaper, "There is no paper of that name.") }
        guard let topics = choice.topics else { throw .missing("topics") }
        let types = generators.map { $0.type }.filter { topics.contains($0) }
        guard !types.isEmpty else { throw Invalid(.noTopics, "Choose at least one topic.") }
        guard let count = try choice.count?.within(1...100, as: "count") else { throw .missing("count") }
        guard let minutes = try choice.minutes?.within(1...180, as: "minutes") else { throw .missing("minutes") }
        let block = ExamFormat.Block(from: types, count: count, types: nil)
        let section = ExamFormat.Section(title: "Your own paper", minutes: minutes, blocks: [block])
        return ExamFormat(id: choice.paper, title: section.title, sections: [section])
    }

    /// The generators that a block draws on. A passage is long, so a subject brings only the types that have none.
    func pool(of block: ExamFormat.Block) -> [Generator] {
        generators.filter { generator in
            let isInGroup = block.from.contains { generator.belongs(to: $0) }
            return block.from.contains(generator.type) || isInGroup && generator.run == 1
        }
    }

    /// How many questions of each type a paper of this format holds, on average.
    func expectedQuestions(in format: ExamFormat) -> [(type: String, count: Double)] {
        var counts: [String: Double] = [:]
        for block in format.sections.flatMap({ $0.blocks }) {
            let pool = pool(of: block)
            for generator in pool { counts[generator.type, default: 0] += Double(block.count) / Double(pool.count) }
        }
        return generators.compactMap { generator in counts[generator.type].map { (generator.type, $0) } }
    }

    /// Someone's own format, or why no paper could be made from it.
    func checked(_ format: ExamFormat) throws(Invalid) -> ExamFormat {
        _ = try TextLimit("The id", longest: 80).check(format.id)
        _ = try TextLimit("The title", longest: 80).check(format.title)
        guard format.json.bytes.count <= ExamFormat.mostBytes else {
            throw Invalid(.tooBig, "This format is too long. Take out some topics or writing tasks.")
        }
        guard (1...20).contains(format.sections.count) else {
            throw Invalid(.outOfRange, "A paper has from 1 to 20 sections.")
        }
        for (index, section) in format.sections.enumerated() { try check(section, number: index + 1) }
        guard format.count <= MarkedPaper.mostQuestions else {
            throw Invalid(.outOfRange, "A paper has from 1 to \(MarkedPaper.mostQuestions) questions.")
        }
        guard format.minutes <= 600 else { throw Invalid(.outOfRange, "A paper can last ten hours at most.") }
        guard let writing = format.writing else { return format }
        guard !writing.tasks.isEmpty, writing.tasks.allSatisfy({ !$0.trimmed.isEmpty }) else {
            throw Invalid(.emptyText, "Give at least one writing task, and leave none empty.")
        }
        guard writing.planning < writing.minutes else {
            throw Invalid(.outOfRange, "The time for planning must leave some time for writing.")
        }
        return format
    }

    private func check(_ section: ExamFormat.Section, number: Int) throws(Invalid) {
        _ = try TextLimit("The title of section \(number)", longest: 80).check(section.title)
        guard !section.blocks.isEmpty else { throw Invalid(.noTopics, "Section \(number) has no questions.") }
        for block in section.blocks {
            let strangers = block.from.filter { name in
                !generators.contains { $0.type == name || $0.belongs(to: name) }
            }
            if let name = strangers.first { throw Invalid(.noSuchTopic, "There is no question type “\(name)”.") }
            guard !block.from.isEmpty else {
                throw Invalid(.noTopics, "Choose at least one topic for each block of section \(number).")
            }
            guard (1...block.count).contains(block.types ?? 1) else {
                throw Invalid(.outOfRange, "A block of section \(number) needs a question for each of its types.")
            }
        }
    }
}

extension Generator {
    fileprivate func belongs(to group: String) -> Bool {
        group == subject.rawValue || subject == .nonverbal && group == (isSpatial ? "spatial" : "patterns")
    }
}
