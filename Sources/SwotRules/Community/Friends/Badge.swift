/// An honour that is earned once and kept.
public enum Badge: String, CaseIterable, JSONConvertible, Sendable {
    case seedling, cardCollector, elephant, brightSpark, bullseye, againstTheClock, bookworm, wiseOwl, graduate
    case explorer, kindling, weekOfSun, fullMoon, comet, hello, fullHouse, cheerleader, summit, teamwork, champion
    case treasure

    /// A badge's name and what earns it.
    public struct Terms: Sendable {
        /// Its name.
        public let title: String
        /// What to do, as a sentence.
        public let task: String
        /// What is counted.
        public let measure: Measure
        /// How much is needed.
        public let goal: Int

        fileprivate init(_ title: String, _ task: String, _ measure: Measure, _ goal: Int) {
            (self.title, self.task, self.measure, self.goal) = (title, task, measure, goal)
        }
    }

    /// Its name and what earns it.
    public var terms: Terms {
        switch self {
        case .seedling: Terms("Seedling", "Pass your first card.", .cards, 1)
        case .cardCollector: Terms("Card collector", "Pass 100 cards.", .cards, 100)
        case .elephant: Terms("Never forgets", "Pass 1,000 cards.", .cards, 1000)
        case .brightSpark: Terms("Bright spark", "Get 25 questions right.", .questions, 25)
        case .bullseye: Terms("Bullseye", "Get 500 questions right.", .questions, 500)
        case .againstTheClock: Terms("Against the clock", "Hand in a timed paper.", .papers, 1)
        case .bookworm: Terms("Bookworm", "Finish a lesson.", .lessons, 1)
        case .wiseOwl: Terms("Wise owl", "Finish 10 lessons.", .lessons, 10)
        case .graduate: Terms("Graduate", "Finish a course.", .courses, 1)
        case .explorer: Terms("Explorer", "Finish 3 courses.", .courses, 3)
        case .kindling: Terms("Kindling", "Study 3 days in a row.", .bestStreak, 3)
        case .weekOfSun: Terms("Week of sun", "Study 7 days in a row.", .bestStreak, 7)
        case .fullMoon: Terms("Moon month", "Study 30 days in a row.", .bestStreak, 30)
        case .comet: Terms("Comet", "Study 100 days in a row.", .bestStreak, 100)
        case .hello: Terms("Hello there", "Make a friend.", .friends, 1)
        case .fullHouse: Terms("Full house", "Make 5 friends.", .friends, 5)
        case .cheerleader: Terms("Cheerleader", "Say “Well done” 10 times.", .cheers, 10)
        case .summit: Terms("Summit", "Finish 5 challenges.", .challenges, 5)
        case .teamwork: Terms("Teamwork", "Finish a challenge together with a friend.", .teamChallenges, 1)
        case .champion: Terms("Champion", "Finish a week at the top of your leaderboard.", .weeksWon, 1)
        case .treasure: Terms("Treasure", "Earn 5,000 points by studying.", .points, 5000)
        }
    }

    /// How far a learner has come, up to the goal.
    public func progress(in tally: Tally) -> Int { min(tally[terms.measure], terms.goal) }

    /// The badges whose goals this tally meets.
    public static func deserved(by tally: Tally) -> [Badge] {
        allCases.filter { $0.progress(in: tally) == $0.terms.goal }
    }
}
