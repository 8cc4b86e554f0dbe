import SwotRules

/// Checks on an SVG picture, which unlike other pictures can hold script and refer to other sites.
///
/// A browser runs and fetches nothing for an SVG in an `<img>`. These checks tell the author why such a picture would
/// look wrong there. They are no substitute for serving it under a sandboxing content security policy.
enum Drawing {
    static let mostBytes = 1_000_000

    /// A browser draws nothing without it.
    static func hasNamespace(_ bytes: [UInt8]) -> Bool { bytes.prefix(4096).text.holds("http://www.w3.org/2000/svg") }

    static func fault(in bytes: [UInt8]) -> String? {
        guard bytes.count <= mostBytes else { return "This SVG is larger than 1 MB. Save it as a PNG." }
        let text = String(decoding: bytes, as: UTF8.self).lowercased()
        let tags = text.pieces(between: "<").dropFirst().map { $0.pieces(between: ">")[0] }
        if tags.contains(where: isActive) { return "This SVG holds script or HTML. Save it as a plain SVG or a PNG." }

        let tight = String(text.unicodeScalars.filter { !$0.isBlank && $0 != "\"" && $0 != "'" })
        let targets = ["href=", "url("].flatMap { tight.pieces(between: $0).dropFirst() }
        if tight.holds("@import") || targets.contains(where: { !$0.hasPrefix("#") && !$0.hasPrefix("data:") }) {
            return "This SVG refers to another file or site. Embed what it needs, or save it as a PNG."
        }
        return nil
    }

    private static func isActive(_ tag: String) -> Bool {
        let name = tag.prefix { !$0.isWhitespace && $0 != "/" }.split(separator: ":").last ?? ""
        let attributes = tag.pieces(between: "=").dropLast().compactMap {
            $0.split(whereSeparator: \.isWhitespace).last
        }
        return ["script", "foreignobject", "iframe", "!entity", "?xml-stylesheet"].contains(name)
            || attributes.contains { $0.hasPrefix("on") }
    }
}
