import SwotRules

/// Lets a sentence be a member of a `Codable` reply. No request holds one.
extension Sentence: Codable, Described {
    private enum Member: CodingKey {
        case key, values
    }

    public static let schema = Schema.object("Sentence", ["key": .string, "values": .list(.anything)])

    public init(from decoder: any Decoder) throws {
        self.init(key: try decoder.container(keyedBy: Member.self).decode(String.self, forKey: .key))
    }

    public func encode(to encoder: any Encoder) throws {
        var members = encoder.container(keyedBy: Member.self)
        try members.encode(key, forKey: .key)
        var list = members.nestedUnkeyedContainer(forKey: .values)
        for value in values {
            if case .string(let plain) = value {
                try list.encode(plain)
            } else {
                try list.encode(Sentence(json: value))
            }
        }
    }
}
