/// A regular expression. No step is tried twice at one place, so matching takes time in step with the text's length.
struct Pattern {
    /// Jumps are counted from the step itself.
    enum Step {
        case letter(Letters)
        /// The first way is preferred.
        case either(Int, Int)
        case jump(Int)
        /// Notes the place in a slot. A group has two, and the whole match has the first two.
        case mark(Int)
        case start, end
        case wordEdge(isWanted: Bool)
    }

    private let steps: [Step]
    private let slots: Int

    init(_ source: String, ignoresCase: Bool = true) throws(Invalid) {
        var reader = PatternReader(source, ignoresCase: ignoresCase)
        steps = [.mark(0)] + (try reader.whole()) + [.mark(1)]
        slots = 2 * (reader.groups + 1)
    }

    /// A pattern that finds just this text.
    static func source(for text: String) -> String {
        var source = ""
        for scalar in text.unicodeScalars {
            if "\\.*+?()[]{}|^$".unicodeScalars.contains(scalar) { source += "\\" }
            source.unicodeScalars.append(scalar)
        }
        return source
    }

    func isFound(in text: String) -> Bool {
        var run = Run(steps: steps, slots: slots, text: Array(text.unicodeScalars))
        return run.match(from: 0) != nil
    }

    /// The text with each match swapped for what is made of its groups. The first is the whole match.
    func replacing(in original: String, with replacement: ([String?]) -> String) -> String {
        let text = Array(original.unicodeScalars)
        var run = Run(steps: steps, slots: slots, text: text)
        var (made, done, next) = ("", 0, 0)
        func part(_ start: Int, _ end: Int) -> String {
            var part = ""
            for scalar in text[start..<end] { part.unicodeScalars.append(scalar) }
            return part
        }
        while let marks = run.match(from: next) {
            let isEchoOfLast = marks[0] == marks[1] && marks[0] == done && done > 0
            let groups = (0..<slots / 2).map { group -> String? in
                let (start, end) = (marks[2 * group], marks[2 * group + 1])
                return start >= 0 && end >= start ? part(start, end) : nil
            }
            if !isEchoOfLast { made += part(done, marks[0]) + replacement(groups) }
            (done, next) = (marks[1], max(marks[1], marks[0] + 1))
        }
        return made + part(done, text.count)
    }
}

/// A pattern being matched against one text.
private struct Run {
    private enum Task {
        case step(Int, place: Int)
        case restore(slot: Int, place: Int)
    }

    private let steps: [Pattern.Step]
    private let text: [Unicode.Scalar]
    private let wordsPerPlace: Int
    private var marks: [Int]
    /// A bit for each step at each place.
    private var tried: [UInt32]
    private var tasks: [Task] = []

    init(steps: [Pattern.Step], slots: Int, text: [Unicode.Scalar]) {
        (self.steps, self.text, wordsPerPlace) = (steps, text, steps.count / 32 + 1)
        marks = [Int](repeating: -1, count: slots)
        tried = [UInt32](repeating: 0, count: wordsPerPlace * (text.count + 1))
    }

    /// The marks of the first match that starts here or later.
    mutating func match(from first: Int) -> [Int]? {
        for start in stride(from: first, through: text.count, by: 1) where matches(at: start) {
            let found = marks
            marks = found.map { _ in -1 }
            // Whatever was tried beyond the match has failed for good. Only the place where it ended is met again.
            for word in 0..<wordsPerPlace { tried[found[1] * wordsPerPlace + word] = 0 }
            return found
        }
        return nil
    }

    private mutating func matches(at start: Int) -> Bool {
        tasks.removeAll(keepingCapacity: true)
        tasks.append(.step(0, place: start))
        while let task = tasks.popLast() {
            switch task {
            case .restore(let slot, let place): marks[slot] = place
            case .step(let step, let place): if reachesEnd(from: step, at: place) { return true }
            }
        }
        return false
    }

    private mutating func reachesEnd(from first: Int, at start: Int) -> Bool {
        var (step, place) = (first, start)
        while step < steps.count {
            let (word, bit) = (place * wordsPerPlace + step / 32, UInt32(1) << UInt32(step % 32))
            guard tried[word] & bit == 0 else { return false }
            tried[word] |= bit
            var onward = 1
            switch steps[step] {
            case .letter(let letters):
                guard place < text.count, letters.has(text[place]) else { return false }
                place += 1
            case .either(let preferred, let other):
                tasks.append(.step(step + other, place: place))
                onward = preferred
            case .jump(let distance): onward = distance
            case .mark(let slot):
                tasks.append(.restore(slot: slot, place: marks[slot]))
                marks[slot] = place
            case .start: if place > 0 { return false }
            case .end: if place < text.count { return false }
            case .wordEdge(let isWanted): if (isWord(place - 1) != isWord(place)) != isWanted { return false }
            }
            step += onward
        }
        return true
    }

    private func isWord(_ place: Int) -> Bool { text.indices.contains(place) && Letters.Kind.word.has(text[place]) }
}
