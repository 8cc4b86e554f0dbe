/// One entry of a device's storage, which is a plain map from keys to JSON texts.
///
/// A key is its kind, a slash and an id. A record with no value asks for its key to be deleted.
public struct Record: Sendable, JSONConvertible {
    enum Kind: String {
        /// A stack, card or event as the server has it.
        case stack, card, event
        /// Many cards and steps, which are not JSON. A later bundle overrides an earlier, and a single record both.
        case bundle
        /// An event of this device that has not yet come back from the server.
        case outbox
        /// Edits that the server took on one day, kept in case it goes back to a backup. They are parsed only then.
        case sent
        /// The cursor, and how wrong the device's clock is, and the points in the ledger.
        case sync
        /// Work in progress that stays on this device, such as a paper that is being sat.
        case draft
    }

    /// Where it is stored.
    public let key: String
    /// What is stored, or `null`.
    public let value: JSON

    init(_ kind: Kind, _ id: String, _ value: JSON) {
        key = kind.rawValue + "/" + id
        self.value = value
    }

    /// Reads a pair of a key and a JSON text.
    public init(json: JSON) throws(Invalid) {
        let pair = try [String?](json: json)
        guard pair.count == 2, let key = pair[0] else { throw .expected("pairs of a key and a text") }
        try self.init(key: key, text: pair[1].map { Array($0.utf8) } ?? [])
    }

    /// An empty text deletes the key.
    init(key: String, text: [UInt8]) throws(Invalid) {
        self.key = key
        if text.isEmpty {
            value = .null
        } else if key.utf8.starts(with: "bundle/".utf8) || key.utf8.starts(with: "sent/".utf8) {
            value = .encoded(String(decoding: text, as: UTF8.self))
        } else {
            value = try JSON(parsing: text)
        }
    }

    /// Reads keys and texts that each end in a zero byte, which saves a device from escaping its whole storage.
    static func list(in bytes: [UInt8]) -> [Record] {
        var (records, start, key): ([Record], Int, String?) = ([], 0, nil)
        for index in bytes.indices where bytes[index] == 0 {
            let part = Array(bytes[start..<index])
            if let key, let record = try? Record(key: key, text: part) { records.append(record) }
            (key, start) = (key == nil ? String(decoding: part, as: UTF8.self) : nil, index + 1)
        }
        return records
    }

    /// A pair of the key and the value's text.
    public var json: JSON { [key.json, value.isNull ? .null : value.text.json] }

    var kind: Kind? { Kind(rawValue: String(decoding: key.utf8.prefix { $0 != UInt8(ascii: "/") }, as: UTF8.self)) }

    func id<Thing>() -> ID<Thing>? { ID(String(decoding: key.utf8.suffix(36), as: UTF8.self)) }
}
