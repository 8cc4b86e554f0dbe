/// One entry of a device's storage, which is a plain map from keys to JSON texts.
///
/// A key is its kind, a slash and an id. A record with no value asks for its key to be deleted.
public struct Record: Sendable, JSONWritable {
    enum Kind: String {
        /// A stack, note type, card or event as the server has it.
        case stack, noteType, card, event
        /// Many cards and steps, which are not JSON. A later bundle overrides an earlier, and a single record both.
        case bundle
        /// An event of this device that has not yet come back from the server.
        case outbox
        /// Edits that the server took on one day, kept in case it goes back to a backup. They are parsed only then.
        case sent
        /// `state` has the cursor and the points in the ledger, and `clock` how wrong the device's clock is.
        case sync
        /// Work in progress that stays on this device, such as a paper that is being sat.
        case draft
    }

    /// Where it is stored.
    let key: String
    /// What is stored, or `null`.
    let value: JSON

    init(_ kind: Kind, _ id: String, _ value: JSON) {
        key = kind.rawValue + "/" + id
        self.value = value
    }

    /// An empty text deletes the key. One that is not JSON is kept as it is.
    init(key: String, text: [UInt8]) {
        self.key = key
        let isPacked = key.opens(with: "bundle/") || key.opens(with: "sent/")
        let parsed = text.isEmpty ? JSON.null : isPacked ? nil : try? JSON(parsing: text)
        value = parsed ?? .encoded(String(decoding: text, as: UTF8.self))
    }

    /// Reads keys and texts that each end in a zero byte, which saves a device from escaping its whole storage.
    static func list(in bytes: [UInt8]) -> [Record] {
        var (records, start, key): ([Record], Int, String?) = ([], 0, nil)
        for index in bytes.indices where bytes[index] == 0 {
            let part = Array(bytes[start..<index])
            if let key { records.append(Record(key: key, text: part)) }
            (key, start) = (key == nil ? String(decoding: part, as: UTF8.self) : nil, index + 1)
        }
        return records
    }

    /// A pair of the key and the value's text.
    public var json: JSON { [key.json, value.isNull ? .null : value.text.json] }

    var kind: Kind? { Kind(rawValue: String(decoding: key.utf8.prefix { $0 != UInt8(ascii: "/") }, as: UTF8.self)) }

    /// What follows the kind in a key.
    static func name(in key: String) -> String {
        key.pieces(between: "/").dropFirst().joined(separator: "/")
    }

    /// Whether a key is that of something that the server can send again.
    static func isRow(_ key: String) -> Bool {
        let kind = Record(key: key, text: []).kind
        return kind == .stack || kind == .noteType || kind == .card || kind == .event || kind == .bundle
    }

    func id<Thing>() -> ID<Thing>? { ID(String(decoding: key.utf8.suffix(36), as: UTF8.self)) }
}
