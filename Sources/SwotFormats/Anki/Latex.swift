import COpenSSL
import SwotRules

extension Markup {
    /// Reads `[latex]…[/latex]`, which Anki draws once as a picture that it names after the source's SHA-1.
    func latex(at start: Int) -> (picture: String, source: String, end: Int)? {
        guard let close = self[start...].prefix(5000).find("[/latex]", from: start) else { return nil }
        var (text, rest): (Markup, Markup) = ([], self[start + 7..<close])
        while let open = rest.find("<", from: rest.startIndex), let end = rest.find(">", from: open) {
            text += rest[..<open]
            if rest.has("<br", at: open) || rest.has("<div>", at: open) { text.append(10) }
            rest = rest[(end + 1)...]
        }
        let source = HTMLEntity.decoding(text + rest)
        var digest = [UInt8](repeating: 0, count: 20)
        guard EVP_Digest(source, source.utf8.count, &digest, nil, EVP_sha1(), nil) == 1 else { return nil }
        return ("latex-\(Hex.text(of: digest)).png", source, close + 8)
    }
}
