/// How the list of mistakes stands.
struct Mistakes: AutoWritable {
    /// No more than are left of the day's share.
    let due: Int
    let later: Int
    let mastered: Int
    let next: QuestionRef?
    /// What a fresh question that stands in for `next` mends. A written question comes back as itself, and has none.
    let mends: String?
    let minutes: Int
    let daysToWait: Int?
}

/// What the learner has chosen about practice.
struct PracticeChoices: AutoWritable {
    let aim: ExamAim?
    let sharesLevels: Bool
}

extension StudyModule {
    mutating func mistakes() -> Mistakes {
        let progress = replica.data.progress()
        let due = progress.mistakesDue(on: moment.today)
        let next = due.first?.question
        // Whatever is beyond today's share waits until tomorrow.
        let wait = days(until: progress.mistakes.values.map { $0.due }.min()).map { max(due.isEmpty ? 1 : 0, $0) }
        return Mistakes(
            due: due.count, later: progress.mistakes.count - due.count, mastered: progress.mastered.count, next: next,
            mends: next?.isGenerated == true ? next?.mistakeKey : nil, minutes: questionMinutes(for: due.count),
            daysToWait: wait)
    }

    mutating func practiceRecord() -> PracticeRecord { PracticeRecord(replica.data.progress(), today: moment.today) }

    mutating func results() -> [PracticeResult] { practiceRecord().results }

    mutating func practiceChoices() -> PracticeChoices {
        let progress = replica.data.progress()
        return PracticeChoices(aim: progress.aim, sharesLevels: progress.sharesLevels)
    }

    mutating func setAim(aim: ExamAim?) throws(Invalid) {
        if let date = aim?.date, date <= moment.today || date > moment.today + 4 * 366 {
            throw Invalid(.badExamDate, "Choose a day from tomorrow to four years from now.")
        }
        record(.progress(.aimed(aim)))
    }

    /// Puts a word that was missed into the learner's stack of them. Says whether it was not there already.
    mutating func keepMissedWord(card: CardText, title: String) throws(Invalid) -> Bool {
        let starter = "missed-words"
        guard let stack = shelf.liveStacks.first(where: { $0.starter == starter && $0.follows == nil }) else {
            let fields: JSON = [
                "title": title.json, "starter": starter.json, "frontLanguage": "en-GB", "backLanguage": "en-GB",
            ]
            _ = try addStack(StackFields(json: fields), cards: [card])
            return true
        }
        let slots = replica.data.box(of: stack.id).slots
        if slots.contains(where: { shelf.cards[$0.card]?.note[0] == card.front }) { return false }
        try addCards(stack: stack.id, cards: [card])
        return true
    }
}
