import CCharset
import Glibc
import SwotRules

/// A file's bytes as text. uchardet names the encoding, and iconv decodes it.
struct DecodedText {
    /// uchardet takes short Western text for these, which no spreadsheet saves.
    private static let westernGuesses = [
        "MAC-CENTRALEUROPE", "IBM852", "ISO-8859-1", "ISO-8859-3", "ISO-8859-4", "ISO-8859-10", "ISO-8859-13",
        "ISO-8859-15", "ISO-8859-16",
    ]

    let text: String
    /// The encoding, if it was told from the letters and so could be wrong.
    private(set) var guess: String?

    var doubt: Doubt? {
        guess.map {
            let question: Sentence = "The file was read as \($0). If letters look wrong, choose another encoding."
            return Doubt(question, key: "encoding", taken: $0.json)
        }
    }

    init(_ bytes: [UInt8], encoding chosen: String? = nil) throws(Invalid) {
        try FileKind.refuseUnlessText(bytes)
        // uchardet also takes UTF-8 with one accent for another encoding, so it is asked only about the rest.
        var whole = chosen == nil ? String(validating: bytes, as: UTF8.self) : nil
        if whole == nil {
            let encoding = if let chosen { chosen } else { try Self.encoding(of: bytes) }
            whole = try Self.decode(bytes, from: encoding)
            if chosen == nil, !encoding.hasPrefix("UTF") { guess = encoding }
        }
        // Some programs pad a file with null bytes, or end it with Ctrl-Z.
        var scalars = (whole ?? "").unicodeScalars.drop { $0 == "\u{FEFF}" }
        while scalars.last == "\0" || scalars.last == "\u{1A}" { scalars.removeLast() }
        text = String(scalars).withoutColourCodes
        guard text.withCString(strlen) == text.utf8.count else { throw Self.unknown }
    }

    private static let unknown = Invalid(
        .notText,
        "This is not a text file, or its encoding cannot be told. Save it as CSV UTF-8, or choose its encoding.")

    private static func encoding(of bytes: [UInt8]) throws(Invalid) -> String {
        guard let detector = uchardet_new() else { throw unknown }
        defer { uchardet_delete(detector) }
        bytes.withUnsafeBytes {
            _ = uchardet_handle_data(detector, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
        }
        uchardet_data_end(detector)
        let name = String(cString: uchardet_get_charset(detector))
        guard !name.isEmpty else { throw unknown }
        return westernGuesses.contains(name) ? "WINDOWS-1252" : name
    }

    static func decode(_ bytes: [UInt8], from encoding: String) throws(Invalid) -> String {
        // A name with `//IGNORE` after it would have iconv drop what it cannot read.
        guard !encoding.isEmpty, !encoding.holds("/"), let converter = iconv_open("UTF-8", encoding),
            Int(bitPattern: converter) != -1
        else {
            throw Invalid(.badEncoding, "“\(encoding.prefix(40))” is not an encoding. Try UTF-8 or Windows-1252.")
        }
        defer { iconv_close(converter) }
        var (input, left) = (bytes, bytes.count)
        let output = input.withUnsafeMutableBytes { source in
            [UInt8](unsafeUninitializedCapacity: bytes.count * 4 + 16) { target, count in
                var from = source.baseAddress?.assumingMemoryBound(to: CChar.self)
                var to = UnsafeMutableRawPointer(target.baseAddress)?.assumingMemoryBound(to: CChar.self)
                var room = target.count
                _ = iconv(converter, &from, &left, &to, &room)
                // Some encodings hold a letter back, in case an accent follows.
                _ = iconv(converter, nil, nil, &to, &room)
                count = target.count - room
            }
        }
        guard left == 0 else {
            let row = output.count { $0 == 10 } + 1
            throw Invalid(
                .badEncoding,
                "Row \(row) has a damaged character, or is not \(encoding). Mend it, or choose another encoding.")
        }
        return String(decoding: output, as: UTF8.self)
    }
}
