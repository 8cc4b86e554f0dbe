/// What a subject or a language settles, where spelling alone would leave a doubt.
enum Conventions {
    static func mark(_ given: Phrase, against key: Phrase, language: String) -> Mark? {
        guard given.hasContent, key.hasContent, given.letters != key.letters else { return nil }
        return inScience(given.terms, key.terms)
            ?? inLanguage(language.pieces(between: "-")[0], given, key)
    }

    private static func inScience(_ given: [Term], _ key: [Term]) -> Mark? {
        // A keyboard capitalises only a first letter, so any other capital was meant: TT for Tt, or mW for MW.
        if given.map({ $0.lower }) == key.map({ $0.lower }), let typed = given.last, let wanted = key.last,
            typed.text != wanted.text, typed.text.unicodeScalars.dropFirst().contains(where: { $0 != $0.lower })
        {
            if key.count == 1, Capitals.isPaired(wanted), (1..<wanted.length).contains(wanted.capitals) {
                return .wrong
            }
            if key.count == 2, Capitals.isMixed(typed), let own = Unit([typed]), let other = Unit([wanted]) {
                return own.spelling == other.spelling ? .right : .wrong
            }
        }
        let (own, others) = (given.filter { $0.text != "^" }, key.filter { $0.text != "^" })
        if others.count == 3, own.count == 3, own[0].text == others[0].text, others[1].kind == .number,
            own[1].kind == .number,
            own[2].isAny(of: "+ -"), others[2].isAny(of: "+ -"),
            own[1].text + own[2].text != others[1].text + others[2].text
        {
            return .wrong
        }
        // What reacts, and what is made, may each come in any order.
        func sides(_ terms: [Term]) -> [[String]] {
            terms.split { $0.text == "→" }.map { side in
                side.split { $0.text == "+" }.map { $0.map { $0.text }.joined(separator: " ") }.sorted()
            }
        }
        let hasCharges =
            key.contains { $0.isAny(of: "^ -") } || key.count { $0.text == "+" } != given.count { $0.text == "+" }
        let isReaction = sides(key).count == 2 && sides(key).allSatisfy { !$0.isEmpty }
        let isAlike = sides(given) == sides(key) && sides(key).joined().count == key.count { $0.text == "+" } + 2
        return isReaction && isAlike && !hasCharges ? .right : nil
    }

    private static func inLanguage(_ language: String, _ given: Phrase, _ key: Phrase) -> Mark? {
        let (typed, wanted) = (given.closedUp, key.closedUp)
        guard (given.terms + key.terms).allSatisfy({ $0.kind == .word || $0.text == "," }) else { return nil }
        // The usual ways to type these letters on a keyboard that lacks them.
        let umlauts = language == "de" ? [("a\u{308}", "ae"), ("o\u{308}", "oe"), ("u\u{308}", "ue")] : []
        let spelledOut = (umlauts + [("œ", "oe")]).reduce(String(scalars: key.letters)) { $0.swapping($1.0, for: $1.1) }
        if Array(spelledOut.unicodeScalars) != key.letters,
            Marker.mark(String(scalars: given.letters), against: spelledOut, language: language) == .right
        {
            return .right
        }
        guard typed != wanted else {
            return language == "zh" && !wanted.unicodeScalars.contains { $0.isHan } ? .right : nil
        }
        let (own, others) = (Array(typed.unicodeScalars), Array(wanted.unicodeScalars))
        // Every mark of hiragana can be typed, and is a sound.
        let isHiragana = (own + others).allSatisfy { (0x3041...0x309A).contains($0.value) }
        if isHiragana, abs(own.count - others.count) <= 1, Spelling.areAlike(own, others), others.count <= 8 {
            return .wrong
        }
        // Tones were typed, and are other tones.
        func tones(_ letters: [Unicode.Scalar]) -> Int { letters.count { $0.category == .accent } }
        if language == "zh", typed.searchKey == wanted.searchKey, tones(own) == tones(others), tones(own) == 1 {
            return .wrong
        }
        let isDenied = [("不", ""), ("没", ""), ("ません", "ます")].contains {
            typed.swapping($0.0, for: $0.1) == wanted || wanted.swapping($0.0, for: $0.1) == typed
        }
        return isDenied ? .wrong : nil
    }
}
