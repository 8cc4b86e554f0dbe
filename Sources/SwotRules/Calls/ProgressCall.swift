enum ProgressCall: String {
    case record, mistakes, results, papers, paper, courseProgress, nextLesson, points, keep, kept
}

extension Desk {
    mutating func answer(_ call: ProgressCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .record:
            let kind: Event.Kind = try request.read("event")
            guard case .progress = kind else { throw Invalid("badField", "Only progress is recorded by this call.") }
            // A draft that has become an event goes in the same write, so a paper is handed in exactly once.
            if let draft = try request.read("finishing", as: String?.self) {
                replica.save([Record(.draft, draft, .null)])
            }
            return record(kind).json
        case .mistakes: return mistakes()
        case .results: return results()
        case .papers:
            return .array(
                replica.library.progress().events.reversed().compactMap { event in
                    guard case .progress(.handedIn(let paper)) = event.kind else { return nil }
                    return Self.outline(of: paper, in: event)
                })
        case .paper:
            guard let event = replica.library.events[try request.read("id")],
                case .progress(.handedIn(let paper)) = event.kind
            else { throw Invalid("noSuchPaper", "This paper is not here. It may have been erased.") }
            return Self.outline(of: paper, in: event).adding(["answers": paper.answers.json])
        case .courseProgress:
            let progress = replica.library.progress()
            return ["survey": progress.survey.json, "courses": .array(progress.courses.reversed().map { $0.json })]
        case .nextLesson:
            let id: String = try request.read("course")
            let course = replica.library.progress().courses.first { $0.id == id } ?? Progress.CourseRecord(id: id)
            return course.next(of: try request.read("lessons")).json
        case .points: return replica.points.json
        case .keep: replica.save([Record(.draft, try request.read("name"), request["value"])])
        case .kept: return replica.drafts[Record(.draft, try request.read("name"), .null).key]?.value ?? .null
        }
        return .null
    }

    private static func outline(of paper: MarkedPaper, in event: Event) -> JSON {
        [
            "id": event.id.json, "at": event.at.json, "paper": paper.paper.json, "title": paper.title.json,
            "score": paper.score.json, "total": paper.answers.count.json, "seconds": paper.seconds.json,
            "percent": ((paper.score * 200 + paper.answers.count) / (paper.answers.count * 2)).json,
        ]
    }

    private mutating func mistakes() -> JSON {
        let progress = replica.library.progress()
        var due = 0
        var first: Mistake?
        for mistake in progress.mistakes.values {
            if mistake.due <= moment.today { due += 1 }
            if first.map({ (mistake.due, mistake.question.key) < ($0.due, $0.question.key) }) ?? true {
                first = mistake
            }
        }
        return [
            "due": due.json, "later": (progress.mistakes.count - due).json, "mastered": progress.mastered.count.json,
            "next": due > 0 ? (first?.question).json : .null, "minutes": questionMinutes(for: due).json,
            "daysToWait": (first.map { max(0, $0.due.number - moment.today.number) }).json,
        ]
    }

    /// Every first try at a generated question, oldest first, as `[type, seed, mark, day, sitting]`.
    ///
    /// The mark is 1, 0, or -1 for no answer. The sitting is 0 in practice and otherwise numbers the paper.
    private mutating func results() -> JSON {
        var rows: [JSON] = []
        var papers = 0
        let progress = replica.library.progress()
        for event in progress.events where !progress.isWithdrawn(event) {
            func add(_ question: QuestionRef, mark: Int, sitting: Int) {
                rows.append([
                    question.type.json, Int64(question.seed).json, mark.json, event.day.number.json, sitting.json,
                ])
            }
            if case .progress(.answered(let question, let isRight, isRetry: false)) = event.kind {
                add(question, mark: isRight ? 1 : 0, sitting: 0)
            } else if case .progress(.handedIn(let paper)) = event.kind {
                papers += 1
                for answer in paper.answers {
                    add(answer.question, mark: answer.given == nil ? -1 : answer.isRight ? 1 : 0, sitting: papers)
                }
            }
        }
        return .array(rows)
    }
}
