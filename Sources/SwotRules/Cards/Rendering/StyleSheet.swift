/// As much of a note type's CSS as says which parts of a card are hidden.
struct StyleSheet {
    /// Such as `div.hint` or `#answer`: the tag's name, and its classes and id with their signs.
    typealias Marks = [String]

    private struct Rule {
        let subject: Marks
        let ancestors: Marks
        let property: String
        let hides: Bool
        let weight: Int
    }

    private static let mostRules = 500
    /// What Anki puts round every card.
    static let surroundings: Set = ["html", "body", ".card", "#qa"]

    /// From the weakest to the strongest.
    private var rules: [Rule] = []
    /// Whether pointing at something or pressing it shows a part that was hidden.
    private(set) var uncovers = false

    /// Gives `nil` for CSS that hides nothing.
    init?(_ css: Markup) {
        let parts = css.text.pieces(between: "/*")
        let text = parts[0] + parts.dropFirst().map { $0.pieces(between: "*/").dropFirst().joined() }.joined()
        let bytes = Markup(text.utf8)
        var (depth, start, selectors) = (0, 0, "")
        for index in bytes.indices where rules.count < Self.mostRules {
            switch bytes[index] {
            case UInt8(ascii: "{"):
                if depth == 0 { (selectors, start) = (bytes[start..<index].text.trimmed, index + 1) }
                depth += 1
            case UInt8(ascii: "}") where depth > 0:
                depth -= 1
                guard depth == 0 else { break }
                // What is under `@media` holds only on some screens.
                if !selectors.opens(with: "@") { add(selectors, declarations: bytes[start..<index]) }
                start = index + 1
            case UInt8(ascii: ";") where depth == 0: start = index + 1
            default: break
            }
        }
        guard rules.contains(where: { $0.hides }) else { return nil }
        rules = rules.ordered { $0.weight < $1.weight }
    }

    /// What each of `display` and `visibility` is set to, in a block of declarations.
    static func settings(in declarations: Markup) -> [(property: String, hides: Bool, isImportant: Bool)] {
        Markup(declarations.filter { $0 > 32 }).lowerText.pieces(between: ";").compactMap { declaration in
            let parts = declaration.swapping("!important", for: "").pieces(between: ":")
            guard parts.count == 2, parts[0] == "display" || parts[0] == "visibility" else { return nil }
            return (parts[0], ["none", "hidden", "collapse"].contains(parts[1]), declaration.holds("!important"))
        }
    }

    private mutating func add(_ selectors: String, declarations: Markup) {
        for (property, hides, isImportant) in Self.settings(in: declarations).suffix(4) {
            for selector in selectors.pieces(between: ",").prefix(Self.mostRules) {
                if !hides, [":hover", ":checked", ":focus", ":active", ":target"].contains(where: selector.holds) {
                    uncovers = true
                }
                guard selector.utf8.count < 200, !selector.utf8.contains(where: { ":[+~*".utf8.contains($0) }) else {
                    continue
                }
                let steps = Markup(selector.utf8).split { $0 <= 32 || $0 == 62 }.map { Self.marks(in: $0.text) }
                guard let subject = steps.last else { continue }
                let weight = steps.joined().reduce(isImportant ? 1 << 30 : 0) {
                    $0 + ($1.opens(with: "#") ? 10_000 : $1.opens(with: ".") ? 100 : 1)
                }
                let ancestors = Array(steps.dropLast().joined())
                rules.append(
                    Rule(subject: subject, ancestors: ancestors, property: property, hides: hides, weight: weight))
            }
        }
    }

    private static func marks(in step: String) -> Marks {
        step.swapping(".", for: " .").swapping("#", for: " #").pieces(between: " ").filter { !$0.isEmpty }
    }

    /// `around` holds the marks of the elements that this one is in. Its own `style` has the last word.
    func hides(_ marks: Marks, around: Set<String>, style: Markup) -> Bool {
        var hidden: [String: Bool] = [:]
        for rule in rules where rule.subject.allSatisfy(marks.contains) && rule.ancestors.allSatisfy(around.contains) {
            hidden[rule.property] = rule.hides
        }
        guard hidden.values.contains(true) else { return false }
        for setting in Self.settings(in: style) { hidden[setting.property] = setting.hides }
        return hidden.values.contains(true)
    }
}
