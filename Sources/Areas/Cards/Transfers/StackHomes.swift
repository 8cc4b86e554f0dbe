import SwotCore
import SwotFormats
import SwotRules
import SwotStore

/// The stack for each of a file's decks, and for each deck that one of those is inside.
struct StackHomes: Sendable {
    struct Home: Sendable {
        /// As it is to be made, if the account does not have it.
        let stack: Stack
        /// The titles from the top down, as the learner knows them.
        let name: String
        let lastPosition: Int64
        /// The full name of the deck that it is inside, if it has yet to be put there.
        fileprivate let outer: String?
    }

    private let titles: [String]
    private var byDeck: [String: Home] = [:]

    /// With a `chosen` stack, everything goes into that.
    init(_ spool: ImportSpool, from file: CardImport, chosen: ID<Stack>?, at now: Instant) {
        titles = spool.decks.map(\.title)
        let (tree, known) = (spool.holdings.tree, Self.known(in: spool))
        // A deck's name sorts before those of the decks inside it, and new stacks are listed in this order.
        for (rank, deck) in Set(titles.flatMap(Self.line)).sorted().enumerated() {
            let id = chosen ?? known[deck] ?? .new()
            let held = tree.stack(id)
            var stack = held ?? file.stack(for: deck, id: id, at: Instant(milliseconds: now.milliseconds + Int64(rank)))
            // Before stacks could hold others, a deck's whole name became a title.
            let isFlat = held?.title == deck && held?.parent == nil
            let outer = chosen == nil && (held == nil || isFlat) ? Self.line(of: deck).dropLast().last : nil
            var name = held == nil ? deck : tree.name(of: id)
            if let outer, let parent = byDeck[outer] {
                (stack.title, stack.parent) = (Self.parts(of: deck).last ?? deck, parent.stack.id)
                stack.inheritWhatItShares(with: parent.stack)
                name = parent.name + StackTree.divider + stack.title
            }
            let lastPosition = spool.holdings.stacks[id]?.lastPosition ?? 0
            byDeck[deck] = Home(stack: stack, name: name, lastPosition: lastPosition, outer: outer)
        }
    }

    /// For each of the file's decks.
    var all: [Home] { titles.compactMap { byDeck[$0] } }

    private static func parts(of deck: String) -> [String] { deck.pieces(between: StackTree.divider) }

    /// The full names from the top down to a deck's own.
    private static func line(of deck: String) -> [String] {
        let parts = parts(of: deck)
        return parts.indices.map { parts[...$0].joined(separator: StackTree.divider) }
    }

    /// The stacks that earlier imports made, by deck.
    private static func known(in spool: ImportSpool) -> [String: ID<Stack>] {
        let (held, tree) = (spool.holdings.stacks, spool.holdings.tree)
        var known: [String: ID<Stack>] = [:]
        for deck in spool.decks {
            // Where most of a deck's cards are is still its stack after that has been renamed or moved.
            known[deck.title] =
                deck.known.filter { deck.newCards == 0 || held[$0.key]?.isFollowed == false }
                .max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
        }
        for (id, home) in held.sorted(by: { $0.key < $1.key }) where home.importedCards > 0 && !home.isFollowed {
            for place in tree.place(of: id).map(tree.line) ?? [] {
                let stack = tree.nodes[place].stack
                let name = tree.name(of: stack.id)
                if stack.follows == nil { known[name] = known[name] ?? stack.id }
            }
        }
        for deck in spool.decks {
            let above = known[deck.title].flatMap(tree.place).map(tree.line) ?? []
            for (name, place) in zip(line(of: deck.title).reversed(), above) where known[name] == nil {
                if tree.nodes[place].stack.follows == nil { known[name] = tree.nodes[place].stack.id }
            }
        }
        return known
    }

    /// Sees that a deck's stack is there and in its place. One that is deleted while it is being filled stays deleted,
    /// and gives `nil`.
    func make(deck: Int, with changes: Changes) throws -> ID<Stack>? { try make(titles[deck], with: changes) }

    private func make(_ deck: String, with changes: Changes) throws -> ID<Stack>? {
        guard let home = byDeck[deck] else { return nil }
        let found = try changes.db.stack(home.stack.id, of: changes.account)
        guard found?.isDeleted != true else { return nil }
        if found == nil || home.outer != nil && found?.title == deck {
            if let outer = home.outer { _ = try make(outer, with: changes) }
            try changes.put(home.stack, after: found)
        }
        return home.stack.id
    }
}
