/// Something that one feature tells, or asks, those that depend on it, without knowing them.
///
/// Their reactions run at once, in the same transaction. One that throws refuses the whole of it.
public protocol Happening {
    associatedtype Answer = Void
}

/// What a feature does about one kind of happening.
public struct Reaction: Sendable {
    fileprivate final class Handler<Kind: Happening>: Sendable {
        let react: @Sendable (Transaction, Kind) throws -> Kind.Answer

        init(_ react: @escaping @Sendable (Transaction, Kind) throws -> Kind.Answer) { self.react = react }
    }

    fileprivate let kind: ObjectIdentifier
    fileprivate let handler: any AnyObject & Sendable

    public static func to<Kind: Happening>(
        _ kind: Kind.Type, _ react: @escaping @Sendable (Transaction, Kind) throws -> Kind.Answer
    ) -> Reaction {
        Reaction(kind: ObjectIdentifier(kind), handler: Handler(react))
    }
}

/// Every reaction of a program, by kind of happening.
public struct Reactions: Sendable {
    fileprivate let byKind: [ObjectIdentifier: [Reaction]]

    public init(_ reactions: [Reaction] = []) { byKind = Dictionary(grouping: reactions, by: \.kind) }
}

extension Transaction {
    /// Runs the reactions in the order in which they were listed, and gives their answers.
    @discardableResult
    public func raise<Kind: Happening>(_ happening: Kind) throws -> [Kind.Answer] {
        guard let listed = reactions.byKind[ObjectIdentifier(Kind.self)] else {
            // Going on would skip what the happening is for, such as taking a blocked adult out of a child's group.
            throw StoreError("Nothing reacts to \(Kind.self).")
        }
        return try listed.map { try unsafeDowncast($0.handler, to: Reaction.Handler<Kind>.self).react(self, happening) }
    }
}
