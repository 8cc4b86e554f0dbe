/// The first page of a lesson.
struct LessonIdea: AutoWritable {
    /// A paragraph or a picture.
    struct Part: AutoWritable {  // json: omitted
        var text: RichTextView?
        var picture: Figure?
    }

    let parts: [Part]
    let rule: RichTextView

    init(_ lesson: TopicLesson) throws(Invalid) {
        var parts: [Part] = []
        for part in lesson.parts {
            switch part {
            case .text(let text): parts.append(Part(text: RichTextView(text)))
            case .picture(let description, let lines):
                parts.append(Part(picture: try Diagram(lines: lines).figure(description)))
            }
        }
        (self.parts, rule) = (parts, RichTextView(lesson.rule))
    }
}

/// A question with some or all of its working.
struct SteppedExample: AutoWritable {
    let question: QuestionView
    let steps: [RichTextView]
}

struct LessonExamples: AutoWritable {
    let worked: SteppedExample
    let toFinish: SteppedExample
}

// The attachment of each is the subject's file of lessons.
extension PracticeModule {
    func lessonIdea(topic: String, attachment: [UInt8]) throws(Invalid) -> LessonIdea {
        try LessonIdea(TopicLesson(topic, in: String(decoding: attachment, as: UTF8.self)))
    }

    func lessonExamples(topic: String, seed: Int64 = 0, attachment: [UInt8]) throws(Invalid) -> LessonExamples {
        let lesson = try TopicLesson(topic, in: String(decoding: attachment, as: UTF8.self))
        var dice = Dice(sent: seed)
        let (worked, toFinish) = try loadedBank.examples(for: lesson, on: topic, dice: &dice)
        return LessonExamples(
            worked: try example(worked, showing: worked.steps),
            toFinish: try example(toFinish, showing: toFinish.openingSteps))
    }

    private func example(_ question: Question, showing steps: [String]) throws(Invalid) -> SteppedExample {
        let view = try askedQuestion(AskedQuestion(question: question, ref: nil))
        return SteppedExample(question: view, steps: steps.map { RichTextView($0) })
    }
}
