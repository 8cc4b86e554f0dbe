/// What a card wants typed, in each form that its author or the learner has said is as good.
struct Expected {
    let text: String
    private let language: String
    /// The author parts alternatives with a bar between spaces, and puts what may be left out in brackets.
    private var forms: [String]
    /// The learner's own wordings.
    var accepted: [String] = []

    init(_ text: String, language: String) {
        (self.text, self.language) = (text, language)
        let parts = text.pieces(between: " | ")
        // In P(A | B) the bar is part of the answer.
        let isChoice = parts.allSatisfy { part in
            part.utf8.count { "({[".utf8.contains($0) } == part.utf8.count { ")}]".utf8.contains($0) }
        }
        forms = (isChoice ? parts : [text]).flatMap { [Self.withoutNotes($0), $0] }
        // An ending that may be left out, as in "fatigué(e)".
        for ending in ["e", "es", "s"] where text.holds("(" + ending + ")") {
            let parts = text.pieces(between: "(" + ending + ")")
            let isWord = parts.dropLast().allSatisfy {
                Phrase($0).terms.last.map { $0.length > 2 && $0.capitals <= 1 && !Capitals.isMixed($0) } == true
                    && $0.utf8.last != 32
            }
            if isWord { forms = [parts.joined(), parts.joined(separator: ending)] + forms }
        }
        // Pinyin beside the characters is a note about them.
        let words = text.pieces(between: " ")
        let characters = words.prefix { $0.unicodeScalars.contains { $0.isHan } }
        let reading = words.dropFirst(characters.count).joined()
        if !characters.isEmpty, reading.unicodeScalars.count > 1, reading == reading.lowercased(),
            reading.unicodeScalars.allSatisfy({ $0.value < 0x370 && !$0.isASCIIDigit })
        {
            forms.insert(characters.joined(), at: 0)
        }
    }

    /// The word to say or show in Spell.
    var spelling: String { forms[0] }

    /// A word or a short phrase, and no question or instruction. Phrases in a language that is being learnt may ask.
    func canBeSpelt(isHeard: Bool) -> Bool {
        let (scalars, terms) = (spelling.unicodeScalars, Phrase(spelling).terms)
        guard scalars.count <= 40, terms.contains(where: { $0.kind == .word }),
            !scalars.contains(where: { "_…=:;/+".unicodeScalars.contains($0) })
        else { return false }
        let words = max(
            spelling.pieces(between: " ").count, Spelling.wordCount(of: terms.filter { $0.kind == .word }.suffix(1)))
        if isHeard || !language.isEmpty && !language.isEnglish { return words <= 4 }
        let asks = terms[0].isAny(
            of: "what what's which who when where why how define name state give explain describe list")
        return words <= 2 && !(asks && words > 1) && !scalars.contains { $0 == "?" || $0 == "？" }
    }

    /// Whether it is in Chinese characters.
    var canBeDrawn: Bool {
        let scalars = text.unicodeScalars
        guard scalars.contains(where: { $0.isHan }) else { return false }
        return language.isEmpty ? !scalars.contains { $0.isKana } : language.pieces(between: "-")[0] == "zh"
    }

    /// What only looks like a slip is plainly wrong when it is the answer to one of the `others`, as "horse" for "house".
    func mark(_ typed: String, others: [Expected] = []) -> Mark {
        guard !typed.isEmpty else { return .wrong }
        let mark = Mark.best(of: forms.map { Marker.mark(typed, against: $0, language: language) })
        if mark == .right
            || ([text] + accepted).contains(where: { Marker.mark(typed, against: $0, language: language) == .right })
        {
            return .right
        }
        let (given, wanted) = (typed.folded, text.folded)
        let isAnothers =
            mark == .unsure && !wanted.holds(given) && !given.holds(wanted)
            && others.contains { $0.text.folded == given }
        let isSlip = Spelling.areAlike(Array(given.searchKey.unicodeScalars), Array(wanted.searchKey.unicodeScalars))
        return isAnothers && isSlip ? .wrong : mark
    }

    func mark(spelling typed: String) -> Mark { Mark.best(of: forms.map { Marker.mark(spelling: typed, of: $0) }) }

    /// Takes the learner's word on a wording.
    mutating func remember(_ typed: String, isRight: Bool) {
        accepted.removeAll { Marker.mark(typed, against: $0, language: language) == .right }
        if isRight { accepted.append(typed) }
    }

    /// Without "(to)" or "(informal)". The brackets of "iron(III)", "NaCl (aq)" and "2 (x + 1)" are no notes.
    private static func withoutNotes(_ text: String) -> String {
        let pieces = text.swapping("（", for: " (").swapping("）", for: ")").pieces(between: "(")
        var kept = pieces[0]
        for piece in pieces.dropFirst() {
            let halves = piece.pieces(between: ")")
            let inside = Phrase(halves[0]).terms
            let isNote =
                halves.count == 2 && kept.utf8.last ?? 32 == 32
                && inside.allSatisfy { $0.kind == .word || $0.text == "," }
                && inside.contains {
                    $0.length >= 4 && NumberWords.value(of: $0) == nil || $0.isAny(of: "to the uk us m f pl adj")
                        || $0.text.utf8.contains { $0 > 127 }
                }
                && !Phrase(text).terms.contains { $0.isAny(of: "= + * ^ sin cos tan log ln") }
            // A word's symbol or plural, as in "newton (N)" and "der Hund (-e)".
            let isSymbol =
                halves == [halves[0], ""] && kept.utf8.last == 32
                && Phrase(kept).terms.allSatisfy { $0.kind == .word && $0.length > 2 && $0.capitals <= 1 }
                && inside.first.map {
                    $0.text == "-" && inside.last?.kind == .word
                        || $0.capitals > 0 && NumberWords.value(of: $0) == nil
                            && (inside.count > 1 || $0.bare.first == Phrase(kept).terms.first?.bare.first)
                } == true
            kept += isNote || isSymbol ? halves[1] : "(" + piece
        }
        return kept.trimmed.isEmpty ? text : kept.swapping("  ", for: " ").trimmed
    }
}
