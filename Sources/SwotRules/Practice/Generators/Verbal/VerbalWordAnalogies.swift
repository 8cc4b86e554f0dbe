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
        guard let walk = WordWalk("verbal/analogies.txt", recipe) else { return nil }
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
        func link(_ word: String, _ partner: String) -> String {
            WordProse.filling(WordProse.filling(walk.row[0], at: "1", with: word), at: "2", with: partner)
        }
        let pattern = "Try this link: “\(link(first[0], "…"))”."
        let task = WordTask(
            skill: "same-link",
            prompt: """
                Choose one word from each group so that both halves are linked in the same way.
                **\(WordProse.capitalised(first[0]))** is to \(groups.first)
                as **\(second[0])** is to \(groups.second).
                """,
            hints: [
                "Put “\(first[0])” and one choice in a short sentence. Does it work for “\(second[0])” too?", pattern,
            ],
            steps: [
                pattern, "It must fit the second half too: “\(link(second[0], "…"))”.",
                "So the words are **\(first[1])** and **\(second[1])**: \(link(first[0], first[1])), "
                    + "and \(link(second[0], second[1])).",
            ])
        return task.asking(groups.answer) { word in
            guard !connected.contains(word), let owner = entries.first(where: { $0[1] == word }) else {
                return "“\(word)” has something to do with “\(one[0])”, but the other half has no link like that."
            }
            return "“\(word)” goes with “\(owner[0])” in that way, not with “\(other[0])”."
        }
    }
}
