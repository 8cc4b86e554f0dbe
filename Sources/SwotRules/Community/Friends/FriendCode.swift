/// A code that lets whoever holds it ask its owner to be friends.
public struct FriendCode: Equatable, Sendable {
    /// No vowels, so that it spells nothing, and no shapes that are easily mixed up.
    private static let alphabet = Array("CDFHJKMNPRTVWXY3479")
    private static let length = 8
    /// Long enough to show to someone in the same room.
    private static let secondsInPerson = 10 * 60

    /// Its eight characters.
    public let text: String

    /// A new code from a source of random bits.
    public init(random bits: () -> UInt64) {
        text = String((0..<Self.length).map { _ in Self.alphabet[Int(bits() % UInt64(Self.alphabet.count))] })
    }

    /// Reads a code as typed, in either case and with any spaces or hyphens.
    public init?(_ typed: String) {
        text = typed.uppercased().filter { $0 != "-" && !$0.isWhitespace }
        guard text.count == Self.length, text.allSatisfy(Self.alphabet.contains) else { return nil }
    }

    /// For how many seconds after it is made the sender's code works for the receiver. Only an adult's can be sent on to
    /// use later, and never by a child.
    public static func lifetime(_ reach: Reach) -> Int {
        reach.receiver.may(.browse) ? longestLifetime(owner: reach.sender) : secondsInPerson
    }

    /// The same, for whoever it lasts longest.
    public static func longestLifetime(owner: Party) -> Int { owner.isAdult ? 7 * 86_400 : secondsInPerson }

    /// Whether using it ends it.
    public static func worksOnce(owner: Party) -> Bool { !owner.isAdult }
}
