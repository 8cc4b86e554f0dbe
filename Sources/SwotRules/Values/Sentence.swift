/// Words for a person, as a key and values, so that a screen can say them in the reader's language.
///
/// It is written as a string: `"Row \(row) is empty."` has the key `Row {0} is empty.` and one value. A value that is
/// a `Sentence` is translated too, and any other stays as it is.
public struct Sentence: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
    /// The English, with a numbered place for each value.
    public private(set) var key: String
    /// Each is a string, or a sentence's JSON.
    public private(set) var values: [JSON] = []

    /// A sentence from its parts, as they were stored or sent.
    public init(key: String, values: [JSON] = []) { (self.key, self.values) = (key, values) }

    /// Words with no values.
    @inline(never) public init(stringLiteral key: String) { self.key = key }

    /// Words that were gathered from an interpolated literal.
    public init(stringInterpolation gathered: Sentence) { self = gathered }

    /// No words yet.
    @inline(never) public init(literalCapacity: Int, interpolationCount: Int) { key = "" }

    /// Adds words of the key.
    @inline(never) public mutating func appendLiteral(_ words: String) { key += words }

    /// Adds a value that is translated.
    @inline(never) public mutating func appendInterpolation(_ inner: Sentence) { add(inner.json) }

    /// Adds a value that stays as it is, such as a name or a number.
    @inline(never) public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
        add(.string(value.description))
    }

    @inline(never) private mutating func add(_ value: JSON) {
        key += "{\(values.count)}"
        values.append(value)
    }

    /// The whole of it in English, for a program, a terminal or a letter.
    public var english: String {
        var (text, rest) = ("", key)
        for (place, value) in values.enumerated() {
            let pieces = rest.pieces(between: "{\(place)}")
            guard pieces.count > 1 else { break }
            text += pieces[0]
            if case .string(let plain) = value {
                text += plain
            } else {
                text += (try? Sentence(json: value))?.english ?? ""
            }
            rest = pieces[1]
        }
        return text + rest
    }
}

extension Sentence: JSONConvertible {
    struct JSONForm {
        let key: String
        let values: [JSON]
    }

    /// Reads `key` and `values`.
    public init(json: JSON) throws(Invalid) { self.init(key: try json.read("key"), values: try json.read("values")) }

    /// `key` and `values`.
    public var json: JSON { ["key": key.json, "values": .array(values)] }
}

/// Two sentences are the same if they read the same.
extension Sentence: Equatable, CustomStringConvertible {
    /// The English.
    public var description: String { english }

    /// Whether they read the same in English.
    public static func == (one: Sentence, other: Sentence) -> Bool { one.english == other.english }
}

#if !hasFeature(Embedded)
    extension Sentence {
        /// A refusal's own words, or the description of any other error.
        public init(causeOf error: any Error) { self = (error as? Invalid)?.words ?? "\(String(describing: error))" }
    }
#endif
