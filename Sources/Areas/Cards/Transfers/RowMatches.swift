import SwotFormats
import SwotRules

/// Pairs the rows of a file with the cards that earlier files left. A row has no id, so it is known by its stack's title
/// and its front, and those can be the same by chance.
struct RowMatches {
    /// For each row. One that is new gets an origin that no card has.
    private(set) var origins: [String]
    /// How many rows give a known front another back, and are added beside it.
    private(set) var clashes = 0

    init(_ rows: [ImportedCard], holdings: Holdings, changes: ImportChoices.Changes?) {
        origins = rows.map(\.origin)
        var edits: [String: [(row: Int, origin: String, stack: ID<Stack>)]] = [:]
        var (same, sizes): ([String: Int], [String: Int]) = ([:], [:])
        for (base, group) in Dictionary(grouping: rows.indices, by: { rows[$0].origin }) {
            func origin(_ number: Int) -> String { number == 1 ? base : "\(number)~\(base)" }
            let deck = rows[group[0]].deck
            sizes[deck, default: 0] += group.count
            var (held, next): ([Int64?: [(origin: String, place: Holdings.Place)]], Int) = ([:], 1)
            while let place = holdings.byOrigin[origin(next)] {
                held[place.sides, default: []].append((origin(next), place))
                next += 1
            }
            // Rows with one front are told apart by their backs, in whatever order they now come.
            var rest: [Int] = []
            for row in group {
                // A card may have come from the same table before its other columns were kept.
                let fields = held.isEmpty ? [] : rows[row].note.fields
                let (whole, sides) = (ImportMark.sides(of: fields), ImportMark.sides(of: Array(fields.prefix(2))))
                if let known = held[whole]?.popLast() ?? held[sides]?.popLast() {
                    origins[row] = known.origin
                    same[deck, default: 0] += 1
                } else {
                    (origins[row], next) = (origin(next), next + 1)
                    rest.append(row)
                }
            }
            let unclaimed = held.values.joined().filter { !$0.place.isDeleted }
            if rest.count == 1, unclaimed.count == 1 {
                edits[deck, default: []].append((rest[0], unclaimed[0].origin, unclaimed[0].place.stack))
            }
        }
        for (deck, edits) in edits {
            let before = holdings.stacks[edits[0].stack]?.importedCards ?? 0
            let isSameFile = ImportChoices.isNewVersion(
                agreeing: same[deck, default: 0], edits: edits.count, ofAtMost: min(sizes[deck, default: 0], before))
            if changes.map({ $0 != .add }) ?? isSameFile {
                for edit in edits { origins[edit.row] = edit.origin }
            } else {
                clashes += edits.count
            }
        }
    }
}
