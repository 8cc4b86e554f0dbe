/// When a capital letter is part of the answer: in symbols, and in German.
enum Capitals {
    /// The two lists have the same terms, apart from their capitals.
    static func couldMatter(in given: [Term], against key: [Term], language: String) -> Bool {
        let isSentence = key.contains { $0.kind == .word && $0.length >= 4 && $0.capitals <= 1 }
        if key.count(where: { $0.kind == .word }) >= 3, key.allSatisfy({ $0.isAny(of: "a b c d e f g # ,") }) {
            return false
        }
        let isSum = key.contains { $0.isAny(of: "= + * / ^ →") }
        return key.indices.contains { place in
            let (typed, wanted) = (given[place], key[place])
            guard typed.text != wanted.text else { return false }
            if language.pieces(between: "-")[0] == "de", wanted.capitals == 1, typed.capitals == 0 {
                return place > 0 || key.count == 1
            }
            let next = place + 1 < key.count ? key[place + 1] : nil
            if next?.text == "#" || next?.isAny(of: "major minor") == true { return false }
            if isMixed(wanted) || isMixed(typed) && isPaired(typed) || isPaired(wanted) && wanted.length > 2 {
                return true
            }
            let isUnit = place > 0 && key[place - 1].kind == .number && wanted.length <= 2
            if isUnit {
                return !wanted.isAny(of: "am pm bc ad ce st nd rd th") && (!isSentence || Unit([wanted]) != nil)
            }
            guard !isSentence || isSum else { return false }
            if next?.kind == .number && next?.isJoined == true { return wanted.length <= 4 }
            guard wanted.length <= 2 else { return key.count == 1 && wanted.isAny(of: "iii vii") }
            // A keyboard gives any word a first capital, and a short word among others is no symbol.
            let isWord =
                wanted.length == 2 && wanted.bare.contains { "aeiouy".unicodeScalars.contains($0) } && !isPaired(wanted)
            let isAmongWords = key.contains { $0.kind == .word && $0.length >= 3 }
            return isSum
                || !(isAmongWords || isWord && typed.capitals < 2 && (wanted.capitals == 0 || wanted.text == "No"))
        }
    }

    /// As NaCl and mRNA are.
    static func isMixed(_ word: Term) -> Bool {
        word.length <= 6 && word.capitals < word.length
            && word.text.unicodeScalars.dropFirst().contains { $0 != $0.lower }
    }

    /// As a genotype such as AaBb is.
    static func isPaired(_ word: Term) -> Bool {
        let letters = Array(word.lower.unicodeScalars)
        return letters.count % 2 == 0 && letters.indices.allSatisfy { letters[$0] == letters[$0 ^ 1] }
    }
}
