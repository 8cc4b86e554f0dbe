import SwotRules

/// How a table names the right option.
package enum AnswerStyle: String, CaseIterable, JSONConvertible, Sendable {
    case letter, number, numberFromZero, text
}

/// What a cell of answers could mean, in each of the ways that people write one.
struct AnswerKey {
    private let key: String
    private let count: Int
    private var letters: [Int]?
    private var numbers: [Int]?
    private var texts: [Int]?
    private let isFilled: [Bool]

    /// An empty option keeps its place, since letters name columns.
    init(_ key: String, among options: [String]) {
        (self.key, isFilled) = (key, options.map { !$0.isEmpty })
        count = isFilled.count { $0 }
        guard !key.isEmpty else { return }
        texts = Self.place(of: key, among: options).map { [$0] }
        for mark in ["|", "\n", ";", ","] where texts == nil && key.utf8.contains(where: mark.utf8.contains) {
            let places = key.pieces(between: mark).map(\.trimmed).filter { !$0.isEmpty }.map {
                Self.place(of: $0, among: options)
            }
            if !places.isEmpty, !places.contains(nil) { texts = places.compactMap { $0 } }
        }
        if let lettered = AikenReader.option(key), options.indices.contains(lettered.place), !lettered.text.isEmpty,
            Self.loose(lettered.text) == Self.loose(options[lettered.place])
        {
            letters = [lettered.place]
        }
        guard key.utf8.count <= 200, letters == nil else { return }
        let words = Self.words(in: key)
        if words.allSatisfy({ Int($0) != nil && $0.utf8.count < 4 }) {
            numbers = words.compactMap { Int($0) }
        } else if words.allSatisfy({ $0.unicodeScalars.allSatisfy(\.isASCIILetter) }) {
            let places = words.map { $0.utf8.map { Int($0) - 97 } }
            // Past Z the letters are those of a spreadsheet's columns. Before that, "AC" is A and C.
            if options.count > 26 {
                letters = places.map { $0.count > 2 ? -1 : $0.reduce(0) { $0 * 26 + $1 + 1 } - 1 }
            } else if places.allSatisfy({ $0.count == 1 })
                || places.count == 1 && places[0] == Set(places[0]).sorted() && key == key.uppercased()
            {
                letters = places.flatMap { $0 }
            }
        }
    }

    subscript(style: AnswerStyle) -> [Int]? {
        let places =
            switch style {
            case .letter: letters
            case .number: numbers?.map { $0 - 1 }
            case .numberFromZero: numbers
            case .text: texts
            }
        guard let places, !places.isEmpty, places.allSatisfy({ isFilled.indices.contains($0) && isFilled[$0] }) else {
            return nil
        }
        return places
    }

    /// Why the key names no option.
    var mismatch: Sentence {
        if key.isEmpty { return "It has no answer." }
        if letters != nil || numbers != nil && texts == nil {
            return "The answer is “\(key.excerpt)”, but there is no such option among its \(count)."
        }
        return "The answer “\(key.excerpt)” is not one of its options."
    }

    private static func words(in key: String) -> [String] {
        var text = key.lowercased()
        if text.hasSuffix(".0") { text.removeLast(2) }
        for word in ["options", "option", "choice", "answer", " and "] where text.utf8.count > 4 {
            text = text.swapping(word, for: " ")
        }
        // A spreadsheet that uses decimal commas turns the list 1,3 into the number 1.3, so a full stop parts words too.
        return text.unicodeScalars.split { $0.isBlank || ",;&|/+()[].:_".unicodeScalars.contains($0) }.map {
            String($0)
        }
    }

    private static func place(of key: String, among options: [String]) -> Int? {
        if let exact = options.firstIndex(of: key) { return exact }
        let wanted = loose(key)
        let alike = options.indices.filter { !options[$0].isEmpty && loose(options[$0]) == wanted }
        if alike.count == 1 { return alike[0] }
        guard alike.isEmpty, key.utf8.count < 40, (45...57).contains(key.utf8.first ?? 0),
            let number = DecimalNumber(key)
        else { return nil }
        let equal = options.indices.filter { options[$0].utf8.count < 40 && DecimalNumber(options[$0]) == number }
        return equal.count == 1 ? equal[0] : nil
    }

    private static func loose(_ text: String) -> String {
        let key = text.utf8.allSatisfy { $0 < 128 } ? text.searchKey : text.folded.swapping("’", for: "'")
        return key.utf8.last == 46 ? String(key.dropLast()) : key
    }
}

/// What a whole column of answers shows about how it is written. It settles a key such as 2, among the options 2, 4 and 8.
struct AnswerVote {
    /// What the headings say of the first option's number. Programmers count an index from 0, and others from 1.
    enum FirstNumber { case zero, one, either, unsaid }

    private let keys: [AnswerKey]
    private let chosen: AnswerStyle?
    private let hinted: AnswerStyle?
    private let styles: [AnswerStyle]
    /// Whether the numbers could as well count from 0 as from 1.
    private var isUndecided = false
    /// How the numbers were counted, where that is worth saying.
    private(set) var remark: Sentence?
    /// The first option's number, if any answer is a number.
    private(set) var countsFrom: Int?
    /// Whether nothing in the table shows where the count starts, so that it has to be asked.
    private(set) var isInDoubt = false
    /// For each two styles, how many keys only the first explains.
    private var leads: [[Int]]

    init(
        _ keys: [AnswerKey], chosen: AnswerStyle?, countsFrom given: Int? = nil, hinted: AnswerStyle?,
        firstNumber: FirstNumber = .unsaid
    ) {
        let unread = keys.filter { $0[.text] == nil }
        let zeros = unread.count { $0[.numberFromZero] != nil && $0[.number] == nil }
        let lasts = unread.count { $0[.number] != nil && $0[.numberFromZero] == nil }
        let countsFromZero = given.map { $0 == 0 } ?? (zeros > 3 * lasts || firstNumber == .zero && lasts == 0)
        let counting: AnswerStyle = countsFromZero ? .numberFromZero : .number
        let numbered = unread.count { $0[.number] != nil || $0[.numberFromZero] != nil }
        if chosen == nil, numbered > 0 { countsFrom = countsFromZero ? 0 : 1 }
        if chosen == nil, given == nil, numbered > 0 {
            if countsFromZero {
                remark =
                    zeros > 0
                    ? "Some answers are 0, so the options were counted from 0."
                    : "The first option is headed 0, so the options were counted from 0."
            } else if zeros > lasts || firstNumber == .either && lasts <= zeros
                || firstNumber == .zero && lasts <= 3 * zeros
            {
                (isUndecided, isInDoubt) = (true, true)
            } else if lasts == 0, firstNumber == .unsaid {
                (remark, isInDoubt) = ("The options were counted from 1.", true)
            }
        }
        (self.keys, self.chosen, self.hinted) = (keys, chosen, hinted == .number ? counting : hinted)
        let styles = chosen.map { [$0] } ?? [.letter, counting, .text]
        self.styles = styles
        leads = styles.map { one in styles.map { other in keys.count { $0[one] != nil && $0[other] == nil } } }
    }

    /// Whether so few keys name an option that those which do are there by chance.
    var explainsHardlyAny: Bool { keys.count { key in styles.contains { key[$0] != nil } } * 5 < keys.count }

    func places(of key: AnswerKey, intake: Intake) throws -> [Int] {
        if isUndecided, key[.text] == nil, key[.number] != nil || key[.numberFromZero] != nil {
            throw Invalid.unusable("Its answer could count the options from 0 or from 1. Say which.")
        }
        let readings = styles.indices.compactMap { index in key[styles[index]].map { (index: index, places: $0) } }
        guard let first = readings.first, let last = readings.last else { throw Invalid.unusable(key.mismatch) }
        if first.places == last.places {
            if chosen == nil, last.index < 2, styles[first.index] != hinted,
                leads[2][first.index] > 4 * leads[first.index][2]
            {
                intake.note(
                    "The other answers are written out, but this one was taken as an option's letter or number.")
            }
            return first.places
        }
        let (ahead, behind) = (leads[first.index][last.index], leads[last.index][first.index])
        if styles[first.index] == hinted, behind <= 3 * ahead + 1 { return first.places }
        guard ahead > 3 * behind || behind > 3 * ahead else {
            throw Invalid.unusable(
                "Its answer could be an option's place or an option's text. Say which under “Answers are given as”, or use letters."
            )
        }
        intake.mention(
            ahead > behind
                ? "The answer could be an option's place or its text. It was taken as its place, as in the other rows."
                : "The answer could be an option's place or its text. It was taken as its text, as in the other rows."
        )
        return ahead > behind ? first.places : last.places
    }
}
