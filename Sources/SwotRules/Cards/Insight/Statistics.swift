/// How often cards were remembered, out of the times they came back on a later day.
struct Recalls: AutoWritable {
    private var passed = 0
    private(set) var total = 0

    mutating func count(_ rating: Rating) {
        total += 1
        if rating != .again { passed += 1 }
    }

    var percent: Int? { total == 0 ? nil : Int((Double(passed) * 100 / Double(total)).rounded()) }  // json
}

/// What a learner's answers add up to.
struct Statistics {
    private static let forecastDays = 30
    private static let months = 12
    /// Retention and weak tags look back this many days.
    private static let recentDays = 30
    /// A tag is judged only once its cards have come back this often.
    private static let fewestForTag = 5

    private let today: Day
    /// The heat map starts on the Monday 52 weeks before this week's.
    private let firstDay: Day
    private var answersPerDay: [Int]
    private var forecast = [Int](repeating: 0, count: forecastDays)
    private var recent = Recalls()
    private var byMonth = [Recalls](repeating: Recalls(), count: months)
    private var tags: [String: (recalls: Recalls, shaky: Int)] = [:]
    private var (answers, cards, started, shaky) = (0, 0, 0, 0)

    init(of record: StudyRecord, today: Day) {
        self.today = today
        firstDay = today + (-((today.number + 3) % 7) - 52 * 7)
        answersPerDay = [Int](repeating: 0, count: today.number - firstDay.number + 1)
        let thisMonth = Self.month(of: today)
        let monthsAgo = answersPerDay.indices.map { [firstDay] in thisMonth - Self.month(of: firstDay + $0) }
        for stack in record.stacks {
            for card in stack.cards { count(card, monthsAgo: monthsAgo) }
        }
    }

    private static func month(of day: Day) -> Int { day.parts.year * 12 + day.parts.month - 1 }

    private mutating func count(_ card: StudiedCard, monthsAgo: [Int]) {
        (cards, answers) = (cards + 1, answers + card.answers.count)
        if !card.answers.isEmpty { started += 1 }
        for answer in card.answers where answer.day >= firstDay && answer.day <= today {
            answersPerDay[answer.day.number - firstDay.number] += 1
        }
        card.forEachTest { day, rating in
            guard day >= firstDay, day <= today else { return }
            let ago = monthsAgo[day.number - firstDay.number]
            if ago < Self.months { byMonth[Self.months - 1 - ago].count(rating) }
            guard today.number - day.number < Self.recentDays else { return }
            recent.count(rating)
            for tag in card.tags where !card.isSuspended { tags[tag, default: (Recalls(), 0)].recalls.count(rating) }
        }
        guard !card.isSuspended else { return }
        if let wait = card.due.map({ max(0, $0.number - today.number) }), wait < Self.forecastDays {
            forecast[wait] += 1
        }
        guard card.isShaky else { return }
        shaky += 1
        for tag in card.tags { tags[tag, default: (Recalls(), 0)].shaky += 1 }
    }

    /// The tags whose cards are remembered less than four times in five, or less often than the learner's cards are.
    private var weakTags: [StatisticsView.WeakTag] {
        let bar = max(80, recent.percent ?? 0)
        let weak = Array(tags).filter {
            $0.value.recalls.total >= Self.fewestForTag && $0.value.recalls.percent ?? 0 < bar
        }
        return weak.ordered { ($0.value.recalls.percent ?? 0, $0.key) < ($1.value.recalls.percent ?? 0, $1.key) }
            .prefix(8).map { .init(recalls: $0.value.recalls, tag: $0.key, shaky: $0.value.shaky) }
    }

    var view: StatisticsView {
        let firstMonth = Self.month(of: today) - Self.months + 1
        let months = byMonth.indices.map { index in
            let month = firstMonth + index
            let start = Day(year: month / 12, month: month % 12 + 1, day: 1)
            return StatisticsView.Month(recalls: byMonth[index], month: start)
        }
        return StatisticsView(
            today: today, firstDay: firstDay, days: answersPerDay, answers: answers, cards: cards, started: started,
            shaky: shaky, daysStudied: answersPerDay.count { $0 > 0 }, recent: recent, months: months,
            forecast: forecast, weakTags: weakTags)
    }
}

struct StatisticsView: AutoWritable {
    struct Month: AutoWritable {
        let recalls: Recalls  // json: flat
        let month: Day?  // json: as Day
    }

    struct WeakTag: AutoWritable {
        let recalls: Recalls  // json: flat
        let tag: String
        let shaky: Int
    }

    let today: Day
    /// A Monday, from which `days` counts each day's answers.
    let firstDay: Day
    let days: [Int]
    let answers: Int
    let cards: Int
    let started: Int
    let shaky: Int
    let daysStudied: Int
    /// The last 30 days.
    let recent: Recalls
    let months: [Month]
    /// The cards due on each day from today.
    let forecast: [Int]
    let weakTags: [WeakTag]
}
