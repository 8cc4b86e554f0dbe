/// Two shuffled groups of three words, from each of which the pupil takes one.
struct VerbalGroups {
    let answer: Answer
    /// Each group in its brackets, as a paper prints it.
    let first: String
    let second: String

    /// The right word comes first in each list. Gives `nil` unless there are six different words.
    init?(_ one: [String], _ other: [String], dice: inout Dice) {
        guard one.count == 3, other.count == 3, Set(one + other).count == 6 else { return nil }
        let groups = [dice.shuffled(one), dice.shuffled(other)]
        guard let left = groups[0].firstIndex(of: one[0]), let right = groups[1].firstIndex(of: other[0]) else {
            return nil
        }
        answer = .oneFromEach(groups: groups.map { group in group.map { .text($0) } }, correct: [left, right])
        first = "(" + groups[0].joined(separator: ", ") + ")"
        second = "(" + groups[1].joined(separator: ", ") + ")"
    }
}
