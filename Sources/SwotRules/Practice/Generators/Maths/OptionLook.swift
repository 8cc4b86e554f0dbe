/// What can be seen of an option without understanding the question.
struct OptionLook {
    let length: Int
    /// How many of 2, 5, 10 and 100 divide its first number. A decimal or a fraction is less round than any.
    let roundness: Int
    /// How many of its numbers are in the prompt, in hundredths.
    let echo: Int
    /// How many commas, points, signs and brackets it has.
    let marks: Int

    // Sets of 64 hashes: each character with its place from the front, the same from the back, and each word.
    private var front: UInt64 = 0
    private var back: UInt64 = 0
    private var words: UInt64 = 0

    init(_ text: String, promptNumerals: [UInt32]) {
        // The braces round a fraction are markup, and are not seen.
        let bytes = text.utf8.filter { $0 != 123 && $0 != 125 }
        var (place, word, marks, number, isWhole, hasEnded) = (0, 0, 0, -1, true, false)
        while place < bytes.count {
            let byte = Int(bytes[place])
            front |= 1 << UInt64((place * 11 + byte) & 63)
            back |= 1 << UInt64(((bytes.count - place) * 11 + byte) & 63)
            place += 1
            if byte != 32 { word = (word * 31 + byte) % 61 }
            if byte == 32 || place == bytes.count { (words, word) = (words | 1 << UInt64(word), 0) }
            if byte >= 40 && byte <= 46 || byte == 58 { marks += 1 }
            if hasEnded || byte == 44 { continue }
            if byte >= 48 && byte <= 57 {
                number = (max(0, number) * 10 + byte - 48) % 100
            } else if number >= 0 {
                (isWhole, hasEnded) = (byte != 46 && byte != 47, true)
            }
        }
        let numerals = Self.numerals(in: text)
        let fives = number % 5 != 0 ? 0 : number % 10 != 0 ? 1 : number != 0 ? 2 : 3
        length = bytes.count
        roundness = isWhole && number >= 0 ? 2 - number % 2 + fives : 0
        echo = numerals.count(where: promptNumerals.contains) * 100 / max(1, numerals.count)
        self.marks = marks
    }

    /// The share of characters that stand in the same place in both, in thousandths.
    func sharedLetters(with other: Self) -> Int {
        let common = (front & other.front).nonzeroBitCount + (back & other.back).nonzeroBitCount
        return common * 1_000 / ((front | other.front).nonzeroBitCount + (back | other.back).nonzeroBitCount)
    }

    func sharedWords(with other: Self) -> Int { (words & other.words).nonzeroBitCount }

    /// A hash of each number as it is written, such as 1,250, 0.5, 3/4 or 09:30.
    static func numerals(in text: String) -> [UInt32] {
        var (numerals, hash, mark) = ([UInt32](), UInt32(0), UInt8(0))
        for byte in text.utf8 {
            if byte >= 48 && byte <= 57 {
                (hash, mark) = ((hash &* 131 &+ UInt32(mark)) &* 131 &+ UInt32(byte), 0)
            } else if hash != 0 && mark == 0 && (byte == 44 || byte == 46 || byte == 47 || byte == 58) {
                mark = byte
            } else if hash != 0 {
                numerals.append(hash)
                (hash, mark) = (0, 0)
            }
        }
        return hash == 0 ? numerals : numerals + [hash]
    }
}
