/// A topic that is worth some practice, with how its last 20 answers went.
package struct WeakTopic: AutoWritable {
    let id: String
    package let title: String
    let level: Mastery
    package let right: Int
    package let total: Int
}

extension PupilRating {
    /// The three topics that are known least, of those that are not yet secure and still being missed.
    func weakest(where isWanted: (String) -> Bool = { _ in true }) -> [WeakTopic] {
        let rating = settled
        let wanted = topics.indices.filter { isWanted(topics[$0].type) && !topics[$0].isMended }
        let weak = wanted.filter { rating.mastery($0).isWeak }
        return weak.map { ($0, rating.knowing($0)) }.ordered { $0.1 < $1.1 }.prefix(3).map { place, _ in
            let score = topics[place].score
            return WeakTopic(
                id: topics[place].type, title: title(place), level: rating.mastery(place), right: score.right,
                total: score.outOf)
        }
    }
}
