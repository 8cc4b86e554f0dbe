import SwotRules

/// What a learner would read in some HTML, once it had been made a card's side.
struct PlainText {
    /// It is `nil` if there is more than a side can hold.
    let text: String?
    /// Whether there is neither a word, nor a picture, nor a sound.
    let isEmpty: Bool

    static func html(of text: String) -> Markup {
        Markup(text.swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping("\n", for: "<br>").utf8)
    }

    init(_ html: Markup) {
        var hasMedia = false
        let side = try? RichSide(html) { _, _ in
            hasMedia = true
            return nil
        }
        text = side.map {
            CardText(storedFront: $0.writer.bytes[...].text, back: "", tags: [], isRich: true).written(.front)
        }
        isEmpty = text == "" && !hasMedia
    }

    /// The same as `isEmpty`, without reading on through what starts with a word.
    static func isEmpty(_ html: Markup) -> Bool {
        guard let first = html.first else { return true }
        return !(Unicode.Scalar(first).isASCIILetter || Unicode.Scalar(first).isASCIIDigit) && Self(html).isEmpty
    }
}
