import SwotRules

extension EarlierReviews {
    /// What a card has brought, with whatever a file adds, and how many answers that is.
    ///
    /// `answers` are those that were given here, which a file that Swot exported holds too.
    package func merging(_ file: EarlierReviews, apartFrom answers: [Review]) -> (merged: EarlierReviews, added: Int) {
        guard file != self, !file.isEmpty else { return (self, 0) }
        let fresh = file.reviews(besides: all + answers)
        let offered = file.schedule.flatMap { $0.replaces(schedule, besides: answers) ? $0 : nil }
        guard offered != nil || !fresh.isEmpty else { return (self, 0) }
        let rows = Dictionary((LogRow.all(in: log) + LogRow.all(in: file.log)).map { ($0.time, $0) }) { own, _ in own }
        let joined = LogRow.packed(rows.values.sorted { $0.time < $1.time }.suffix(Self.most))
        return (EarlierReviews(all + fresh, schedule: offered ?? schedule, log: joined), fresh.count)
    }

    private func reviews(besides others: [Review]) -> [Review] {
        var fresh: [Review] = []
        for rating in Rating.allCases {
            var known = others.filter { $0.rating == rating }.map(\.at.milliseconds).sorted()[...]
            for review in all where review.rating == rating {
                known = known.drop { $0 + LogRow.drift <= review.at.milliseconds }
                if known.first ?? .max <= review.at.milliseconds { known.removeFirst() } else { fresh.append(review) }
            }
        }
        return fresh
    }
}

extension EarlierSchedule {
    /// An older file does not put a card back, and Swot's own export tells it nothing.
    fileprivate func replaces(_ stored: EarlierSchedule?, besides answers: [EarlierReviews.Review]) -> Bool {
        let isEcho = answers.contains { (0..<LogRow.drift).contains(at.milliseconds - $0.at.milliseconds) }
        guard !isEcho else { return false }
        guard let stored else { return true }
        guard at == stored.at else { return at > stored.at }
        return (phase, dueOn, dueAt, flag) != (stored.phase, stored.dueOn, stored.dueAt, stored.flag)
    }
}
