/// One of a card's two faces.
public enum Side: String, CaseIterable, JSONConvertible, Sendable {
    case front, back
}
