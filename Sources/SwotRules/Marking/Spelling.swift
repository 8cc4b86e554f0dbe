/// Whether two words could be one word: misspelt, spelt by ear, or with another ending.
enum Spelling {
    /// Both are in lower case, without accents.
    static func areAlike(_ one: [Unicode.Scalar], _ other: [Unicode.Scalar]) -> Bool {
        if one == other { return true }
        let (short, long) = one.count < other.count ? (one, other) : (other, one)
        guard !short.isEmpty, !(one + other).contains(where: { $0.isASCIIDigit }) else { return false }
        if long.contains(where: { $0.isHan }) {
            return short.count { $0.isHan && long.contains($0) } * 2 >= short.count { $0.isHan }
                && short.contains { long.contains($0) }
        }
        let sameStart = zip(short, long).prefix { $0.0 == $0.1 }.count
        if short.count >= 3, sameStart >= min(short.count, 5) || long.suffix(short.count) == short[...] { return true }
        let slips = distance(short, long)
        // In three letters, another letter makes another word.
        if long.count <= 3 {
            return slips == 1 && (short.count == 2 || short.sorted() == long.sorted()) && long.count == 3
        }
        if slips <= (long.count < 6 ? 1 : long.count < 9 ? 2 : 3) { return true }
        let sound = sounds(of: short)
        return sound.count >= 2 && sound == sounds(of: long) && slips * 3 <= long.count * 2
    }

    /// The fewest letters to add, drop, change or swap with a neighbour.
    private static func distance(_ one: [Unicode.Scalar], _ other: [Unicode.Scalar]) -> Int {
        var (older, last) = ([Int](), Array(0...other.count))
        for (row, letter) in one.enumerated() {
            var next = [row + 1]
            for (column, against) in other.enumerated() {
                var cost = min(last[column + 1] + 1, next[column] + 1, last[column] + (letter == against ? 0 : 1))
                if row > 0, column > 0, letter == other[column - 1], one[row - 1] == against {
                    cost = min(cost, older[column - 1] + 1)
                }
                next.append(cost)
            }
            (older, last) = (last, next)
        }
        return last[other.count]
    }

    private static let soundsAlike = [
        ("ough", "f"), ("gh", ""), ("ph", "f"), ("ps", "s"), ("kn", "n"), ("wr", "r"), ("tion", "sn"), ("ce", "se"),
        ("ci", "si"), ("cy", "sy"), ("c", "k"), ("q", "k"), ("x", "ks"), ("z", "s"), ("j", "g"),
    ]

    /// Its consonants as they are heard, so that "fizix" is near "physics".
    private static func sounds(of word: [Unicode.Scalar]) -> [Unicode.Scalar] {
        var sounds: [Unicode.Scalar] = []
        for letter in soundsAlike.reduce(String(scalars: word), { $0.swapping($1.0, for: $1.1) }).unicodeScalars
        where !"aeiouyhw".unicodeScalars.contains(letter) && letter != sounds.last {
            sounds.append(letter)
        }
        return sounds
    }

    /// Tells apart Latin, Greek, Cyrillic, Chinese characters, the two kinds of kana, and so on.
    static func script(of words: [Term]) -> [UInt32] {
        var scripts: [UInt32] = []
        for letter in words.flatMap({ $0.bare }) where letter.category == .letter {
            let code = letter.value
            let script =
                code < 0x370 ? 0 : letter.isHan ? 1 : letter.isKana ? (code < 0x30A0 ? 2 : 3) : 4 + code / 0x100
            if !scripts.contains(script) { scripts.append(script) }
        }
        // Japanese in kanji has kana too.
        return scripts.contains(1) ? [1] : scripts.sorted()
    }

    /// Chinese and Japanese have no spaces, so three characters are taken for a word.
    static func wordCount(of words: [Term]) -> Int {
        words.reduce(0) { $0 + max(1, $1.bare.count { $0.isHan || $0.isKana } / 3) }
    }
}
