/// One way of asking for a card's answer.
struct Ask {
    enum Form: String, CaseIterable, JSONConvertible {
        /// Turn the card over and mark yourself, which suits any card.
        case flip
        case choice, truth, typed, spell
    }

    let pair: Int
    private(set) var form = Form.flip
    /// The answers to choose from, or for `truth` the one answer that is claimed.
    private(set) var options: [Face] = []
    /// The right option. For `truth`, 0 is true and 1 is false.
    private(set) var right = 0

    /// Takes the first of the forms that suits the card, and otherwise asks for it to be typed or flipped.
    init(_ place: Int, asOneOf forms: [Form], among pairs: [Pair], _ dice: inout Dice) {
        pair = place
        let pair = pairs[place]
        for wanted in forms + [.typed] {
            if wanted == .choice || wanted == .truth {
                options = dice.shuffled(pair.decoys(among: pairs, &dice))
                if options.isEmpty { continue }
                right = dice.roll(0...(wanted == .truth ? 1 : options.count))
                options.insert(pair.answer, at: right)
                if wanted == .truth { options = [options[0]] }
            } else if wanted != .flip, pair.expected == nil {
                continue
            }
            form = wanted
            return
        }
    }

    /// Gives `nil` for a move that does not answer this form. What is to be typed may be drawn and self-marked.
    func mark(_ move: Drill.Move, among pairs: [Pair]) -> Mark? {
        switch (form, move) {
        case (.choice, .chose(let option)) where options.indices.contains(option),
            (.truth, .chose(let option)) where (0...1).contains(option):
            return option == right ? .right : .wrong
        case (.flip, .knew(let knew)), (.typed, .knew(let knew)), (.spell, .knew(let knew)):
            return knew ? .right : .wrong
        case (.spell, .typed(let text)): return pairs[pair].expected?.mark(spelling: text)
        case (.typed, .typed(let text)):
            // Two cards with one prompt, such as "bank", cannot be told apart, so either's answer is right.
            let (prompt, all) = (pairs[pair].prompt, pairs.compactMap { $0.expected })
            let twins = pairs.filter { $0.prompt.isSame(as: prompt) }.compactMap { $0.expected }
            return Mark.best(of: twins.map { $0.mark(text, others: all) })
        default: return nil
        }
    }
}
