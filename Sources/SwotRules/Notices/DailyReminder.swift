/// When a learner is reminded to study, and in what words.
public enum DailyReminder {
    /// A reminder that was missed, as when the server was off, is still worth sending for this many minutes.
    static let grace = 120

    /// The day whose reminder falls due now, if any. One whose time had passed when it was chosen does not.
    public static func day(forMinute chosen: Int, chosenAt: Instant, now: Instant, in zone: Zone) -> Day? {
        let (today, minute) = zone.wallClock(at: now)
        let late = (minute - chosen + 1440) % 1440
        guard late < grace, chosenAt <= now.adding(seconds: -late * 60) else { return nil }
        return minute < chosen ? today + -1 : today
    }

    /// What is waiting, as the learner's own device would count it. It is `nil` if nothing is, or they have studied.
    public static func text(stacks: [Stack], cards: [Card], events: [JSON], now: Instant, utcOffset: Int) -> String? {
        var desk = Desk { 0 }
        desk.replica.load(
            stacks.map { Record(.stack, $0.id.description, $0.json) }
                + cards.map { Record(.card, $0.id.description, $0.json) }
                + events.map { Record(.event, (try? $0.read("id")) ?? "", $0) })
        let today = now.studyDay(utcOffset: utcOffset)
        let hasStudied = events.contains { (try? Event(json: $0)).map { $0.day == today && isStudy($0) } == true }
        guard !hasStudied else { return nil }
        func count(_ call: String, _ key: String, _ noun: String) -> String? {
            let request: JSON = ["call": call.json, "now": now.milliseconds.json, "utcOffset": utcOffset.json]
            let number: Int = (try? desk.respond(to: request.bytes)["result"].read(key)) ?? 0
            return number == 0 ? nil : "\(number) \(noun)\(number == 1 ? "" : "s")"
        }
        let waiting = [count("today", "cards", "card"), count("mistakes", "due", "question")].compactMap { $0 }
        return waiting.isEmpty ? nil : "You have \(waiting.joined(separator: " and ")) to look at today."
    }

    private static func isStudy(_ event: Event) -> Bool {
        switch event.kind {
        case .cardStep(_, .reviewed), .progress(.answered), .progress(.handedIn), .progress(.readPage),
            .progress(.tookQuiz):
            true
        default: false
        }
    }
}
