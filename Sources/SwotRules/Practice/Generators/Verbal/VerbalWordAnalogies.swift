/// Two pairs of words that are linked in the same way.
enum VerbalWordAnalogies {
    static var generator: Generator {
        Generator(
            type: "word-analogies", subject: .verbal, title: "Word analogies",
            tip:
                "Say the link between the first two words as a sentence. It must fit the second two as well.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("analogies.txt", recipe) else { return nil }
        // An entry is a word, its partner, and two words that are only connected with it.
        let entries = walk.row.fields.indices.dropFirst().map { walk.row.words($0) }
        guard entries.count >= 5, entries.allSatisfy({ $0.count == 4 }) else { return nil }
        let pairings = entries.indices.flatMap { one in (0..<one).map { [one, $0] } }
        let chosen = dice.shuffled(pairings[walk.variant(of: pairings.count)])
        let (one, other) = (entries[chosen[0]], entries[chosen[1]])

        // Connected words on both sides could pair up by a second link (bark and purr), so one side takes the
        // partners of other entries instead.
        let partners = entries.indices.filter { !chosen.contains($0) }.map { entries[$0][1] }
        let connected = Array(one.dropFirst())
        let rivals = [other[1]] + dice.pick(2, from: partners)
        let swaps = dice.oneIn(2)
        let (first, second) = swaps ? (other, one) : (one, other)
        guard let groups = VerbalGroups(swaps ? rivals : connected, swaps ? connected : rivals, dice: &dice) else {
            return nil
        }
        let links = [first, second].map { walk.row[0].swapping("1", for: $0[0]).swapping("2", for: "**\($0[1])**") }
        return Question(
            prompt: """
                Choose one word from each group so that both halves are linked in the same way.
                **\(WordProse.capitalised(first[0]))** is to \(groups.first)
                as **\(second[0])** is to \(groups.second).
                """,
            answer: groups.answer, explanation: "The link is the same: \(links[0]), and \(links[1]).")
    }
}
