/// A paper's questions as they were asked. It is stored whole, so no later change to a generator can alter it.
package struct AskedPaper: Sendable, AutoConvertible {  // json: omitted
    /// The writing task that was set.
    struct Writing: Sendable, AutoConvertible {
        let task: String
        let minutes: Int
        let planning: Int
    }

    /// In the order of the paper's answers. One is missing only if a program cited a question that Swot never asked.
    package var questions: [Question?] = []
    /// Those of each section.
    var examples: [[Question]] = []
    var writing: Writing?
}

/// A paper that nobody has begun.
struct NewPaper: AutoWritable {
    let attempt: Attempt
    let asked: AskedPaper

    init(_ format: ExamFormat, drawnBy draw: inout PaperDraw, extraPercent: Int) throws(Invalid) {
        func longer(_ time: Int) -> Int { time * (100 + extraPercent) / 100 }
        var (sections, refs, asked) = ([Attempt.Section](), [QuestionRef](), AskedPaper())
        for section in format.sections {
            let drawn = try draw.questions(for: section)
            let places = refs.count..<refs.count + drawn.count
            sections.append(
                Attempt.Section(title: section.title, seconds: longer(section.minutes * 60), places: places))
            refs += drawn.map { $0.ref }
            asked.questions += drawn.map { Optional($0.question) }
            asked.examples.append(try draw.examples(section.examples, before: drawn))
        }
        if let writing = format.writing {
            asked.writing = AskedPaper.Writing(
                task: draw.task(from: writing), minutes: longer(writing.minutes), planning: longer(writing.planning))
        }
        attempt = Attempt(paper: format.id, title: format.title, sections: sections, questions: refs)
        self.asked = asked
    }
}
