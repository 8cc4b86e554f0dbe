/// Cuts text into the words by which it is found, without case or accents.
///
/// Chinese and Japanese have no spaces, so each character and each pair of neighbours counts as a word.
public enum SearchWords {
    /// A longer word is known by its start.
    private static let longest = 24

    /// Every word by which this text can be found.
    public static func of(_ text: String) -> [String] {
        runs(in: text).flatMap { run in isUnspaced(run[0]) ? run.map { String($0) } + pairs(in: run) : [word(run)] }
    }

    /// The words that a text must have, or start a word with, to match this search.
    public static func wanted(by search: String) -> [String] {
        var seen: Set<String> = []
        return runs(in: search)
            .flatMap { run in isUnspaced(run[0]) && run.count > 1 ? pairs(in: run) : [word(run)] }
            .filter { seen.insert($0).inserted }
    }

    private static func word(_ run: [Unicode.Scalar]) -> String {
        String(String.UnicodeScalarView(run.prefix(longest)))
    }

    private static func pairs(in run: [Unicode.Scalar]) -> [String] {
        zip(run, run.dropFirst()).map { word([$0, $1]) }
    }

    private static func runs(in text: String) -> [[Unicode.Scalar]] {
        var (runs, run): ([[Unicode.Scalar]], [Unicode.Scalar]) = ([], [])
        for scalar in text.searchKey.unicodeScalars {
            let isLetter = isLetter(scalar)
            if let last = run.last, !isLetter || isUnspaced(last) != isUnspaced(scalar) {
                runs.append(run)
                run = []
            }
            if isLetter { run.append(scalar) }
        }
        return run.isEmpty ? runs : runs + [run]
    }

    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCII
            ? scalar.isASCIILetter || scalar.isASCIIDigit
            : scalar.properties.isAlphabetic || scalar.properties.isDiacritic || scalar.properties.numericType != nil
    }

    /// Thai, kana and the Han characters.
    private static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0xE00...0xE7F, 0x3040...0x30FF, 0x3400...0x9FFF, 0xF900...0xFAFF, 0x20000...0x323AF: true
        default: false
        }
    }
}
