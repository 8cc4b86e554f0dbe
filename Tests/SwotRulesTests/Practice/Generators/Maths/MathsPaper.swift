import Foundation
import SwotRules

/// A maths question as a pupil sees it, with no sign of which option is right.
struct MathsPaper {
    let prompt: String
    let table: [[String]]
    let picture: Picture
    let description: String
    let options: [String]
    /// The numbers in the prompt. Times are in minutes, and prices in pounds.
    let n: [Double]

    init(_ question: Question, options: [String]) {
        prompt = question.prompt.replacingOccurrences(of: "**", with: "")
        table = question.table
        picture = Picture(question.figure)
        description = question.figure?.description ?? ""
        self.options = options
        n = Self.numbers(in: prompt)
    }

    var values: [Double] { options.map(Self.value) }
    var lines: [String] { prompt.split(separator: "\n").map(String.init) }

    func says(_ phrase: String) -> Bool { strstr(prompt, phrase) != nil }

    /// Those of some words that the prompt uses, in the order that it uses them.
    func mentioned(_ words: [String]) -> [String] {
        let used = prompt.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != ":" }.map(String.init)
        return used.compactMap { word in
            words.first { [word, String(word.dropLast(word.hasSuffix("s") ? 1 : 0))].contains($0.lowercased()) }
        }
    }

    /// The text between two phrases of the prompt.
    func text(after opening: String, before closing: String) -> String {
        prompt.components(separatedBy: opening).last?.components(separatedBy: closing).first ?? ""
    }

    static func value(_ text: String) -> Double { numbers(in: text).first ?? roman(text) }

    /// The entries of a column of the table, below its heading.
    func column(_ index: Int) -> [Double] { table.dropFirst().map { Self.value($0[index]) } }

    /// The Roman numerals in the prompt.
    var numerals: [Double] { prompt.split { !$0.isLetter }.map { Self.roman(String($0)) }.filter { !$0.isNaN } }

    static func roman(_ text: String) -> Double {
        let worth: [Character: Double] = ["I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1_000]
        let values = text.map { worth[$0] ?? .nan }
        return zip(values, values.dropFirst() + [0]).reduce(0) { $0 + ($1.0 < $1.1 ? -$1.0 : $1.0) }
    }

    private static let number = try? NSRegularExpression(
        pattern:
            #"(\d+):(\d\d)|(?:(\d+) )?\{?(\d+)/(\d+)\}?|(\d+) hours?(?: (\d+) minute)?|(−?\d+(?:,\d{3})*(?:\.\d+)?)(p\b)?"#
    )

    static func numbers(in text: String) -> [Double] {
        let source = NSString(string: text)
        return (number?.matches(in: text, range: NSRange(location: 0, length: source.length)) ?? []).map { match in
            let has = { (group: Int) in match.range(at: group).location != NSNotFound }
            let part = { (group: Int) -> Double in
                guard has(group) else { return 0 }
                let digits = source.substring(with: match.range(at: group))
                return Double(digits) ?? Double(String(digits.filter { $0 != "," }.map { $0 == "−" ? "-" : $0 }))
                    ?? .nan
            }
            if has(1) { return part(1) * 60 + part(2) }
            if has(4) { return part(3) + part(4) / part(5) }
            if has(6) { return part(6) * 60 + part(7) }
            return part(8) / (has(9) ? 100 : 1)
        }
    }
}

/// How to answer the questions whose prompts hold a phrase.
struct MathsMethod: Sendable {
    let phrase: String
    /// Gives a test that the right option alone should pass.
    let solve: @Sendable (MathsPaper) -> (String) -> Bool

    static func same(_ first: Double, _ second: Double) -> Bool { abs(first - second) < 1e-7 }

    /// The answer is a value that follows from the prompt's numbers.
    static func sum(_ phrase: String, _ work: @escaping @Sendable ([Double]) -> Double) -> Self {
        reading(phrase) { work($0.n) }
    }

    /// The answer is a value that takes a closer look at the paper.
    static func reading(_ phrase: String, _ work: @escaping @Sendable (MathsPaper) -> Double) -> Self {
        Self(phrase: phrase) { paper in
            let answer = work(paper)
            return { same(MathsPaper.value($0), answer) }
        }
    }

    /// Each option's value is tried against the prompt's numbers.
    static func trying(_ phrase: String, _ fits: @escaping @Sendable (Double, [Double]) -> Bool) -> Self {
        Self(phrase: phrase) { paper in { fits(MathsPaper.value($0), paper.n) } }
    }

    /// Each option's value is put into the prompt's numbers, to see whether two amounts come out equal.
    static func balancing(_ phrase: String, _ sides: @escaping @Sendable (Double, [Double]) -> (Double, Double)) -> Self
    {
        trying(phrase) { value, n in
            let (left, right) = sides(value, n)
            return same(left, right)
        }
    }

    static let calculation = reading("What is") { MathsExpression.value(of: $0.text(after: "What is ", before: "?")) }

    static let box = Self(phrase: "goes in the box") { paper in
        let equation = paper.lines[1].replacingOccurrences(of: " of ", with: "×")
        return { MathsExpression.holds(equation, ["□": MathsPaper.value($0)]) }
    }

    static let ordering = reading("in order") { $0.values.sorted()[Int($0.n[0]) - 1] }

    /// The answer is a word or a phrase.
    static func naming(_ phrase: String, _ work: @escaping @Sendable (MathsPaper) -> String) -> Self {
        Self(phrase: phrase) { paper in
            let answer = work(paper)
            return { $0 == answer }
        }
    }
}

extension [Double] {
    var sum: Double { reduce(0, +) }
    var mean: Double { sum / Double(count) }

    /// The whole numbers from one to another.
    init(from first: Double, to last: Double) { self.init(stride(from: first, through: last, by: 1)) }

    /// The share of these that pass a test.
    func share(_ passes: (Double) -> Bool) -> Double { Double(count(where: passes)) / Double(count) }
}

extension Double {
    func divides(_ number: Double) -> Bool { fmod(number, self) == 0 }
}
