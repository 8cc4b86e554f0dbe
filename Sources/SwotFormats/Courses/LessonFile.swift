import SwotRules

/// Reads one lesson. Each `##` heading starts a page, the key facts or the quiz.
struct LessonFile {
    private struct Section {
        let title: String
        let line: Int
        var blocks: [MarkdownNode] = []
        var lines: ArraySlice<Line> = []
    }

    let file: TextFile
    let shelf: MediaShelf

    func read() -> Lesson? {
        guard let document = MarkdownDocument(file) else { return nil }
        let sections = sections(of: document)
        let top = file.lines.prefix { $0.number < sections.first?.line ?? .max }
        let header = Header(top, in: file, names: ["Id", "Minutes"])
        if let stray = header.otherLines.first {
            file.fault(at: stray.number, "This is not on any page. Start a page above it with “## Page title”.")
        }

        var lesson = Lesson(
            id: id(header), title: header.title, minutes: minutes(header), pages: [], facts: [], quiz: [])
        var quiz = QuizSection(file: file, lessonID: lesson.id)
        for section in sections {
            switch Slug.from(section.title) {
            case "quiz": quiz.read(section.lines)
            case "key-facts": lesson.facts += facts(in: section.lines)
            default: lesson.pages.append(page(section))
            }
        }
        lesson.quiz = quiz.questions
        if lesson.pages.isEmpty { file.fault(at: 1, "There are no pages. Start each one with “## Page title”.") }
        if quiz.isEmpty {
            let end = file.lines.last { !$0.isBlank }?.number ?? 1
            file.fault(at: end, "There is no quiz. Add “## Quiz”, and start each question under it with “###”.")
        }
        return lesson
    }

    private func sections(of document: MarkdownDocument) -> [Section] {
        var sections: [Section] = []
        for block in document.blocks {
            // Markdown also makes a heading of any line above “---”, which authors type as a divider.
            let source = file.lines.dropFirst(max(block.line - 1, 0)).first
            if case .heading(level: 2) = block.kind, source?.heading(level: 2) != nil {
                sections.append(Section(title: block.plainText, line: block.line))
            } else if !sections.isEmpty {
                sections[sections.count - 1].blocks.append(block)
            }
        }
        for index in sections.indices {
            let end = index + 1 < sections.count ? sections[index + 1].line - 1 : file.lines.count
            sections[index].lines = file.lines.prefix(max(end, 0)).dropFirst(sections[index].line)
        }
        return sections
    }

    /// The number in a file's name only sets the order, so renumbering keeps learners' progress.
    private func id(_ header: Header) -> String {
        if let line = header["Id"] { return header.id(line) }
        let id = Slug.from(String(FilePath(file.name).stem.drop(while: \.isNumber)))
        if id.isEmpty {
            file.fault(at: 1, "The file's name gives no id. Under the title, write a line such as “Id: first-steps”.")
        }
        return id
    }

    private func minutes(_ header: Header) -> Int {
        guard let line = header.required("Minutes", example: "10") else { return 0 }
        let digits = line.text.prefix(while: \.isNumber)
        let unit = String(line.text.dropFirst(digits.count)).folded
        guard let minutes = Int(digits), Lesson.possibleMinutes.contains(minutes),
            ["", "min", "mins", "minute", "minutes"].contains(unit)
        else {
            file.fault(
                at: line.number, "“Minutes:” takes a whole number from 1 to \(Lesson.possibleMinutes.upperBound).")
            return 0
        }
        return minutes
    }

    private func page(_ section: Section) -> LessonPage {
        if section.blocks.isEmpty { file.fault(at: section.line, "This page is empty. Write something, or remove it.") }
        var content = PageContent(file: file, shelf: shelf)
        return LessonPage(
            title: file.check(section.title, TextLimit("The page's title", longest: 100), at: section.line),
            content: .array(content.nodes(section.blocks)))
    }

    private func facts(in lines: ArraySlice<Line>) -> [CardText] {
        Entry.all(in: lines).compactMap { entry in
            guard entry.kind == .item, let (front, back) = entry.pair else {
                file.fault(at: entry.line, "Write each key fact as “- Question -> Answer”, with one arrow.")
                return nil
            }
            do throws(Invalid) {
                return try CardText(front: front, back: back)
            } catch {
                file.fault(at: entry.line, error.message)
                return nil
            }
        }
    }
}
