/// What a learner would read in some HTML, once it had been made a card's side.
package enum PlainText {
    package static func html(of text: String) -> Markup {
        Markup(text.swapping("&", for: "&amp;").swapping("<", for: "&lt;").swapping("\n", for: "<br>").utf8)
    }

    package static func words(of html: Markup) -> String {
        MarkupPiece.words(of: MarkupPiece.all(in: RichSide(html) { _, _ in nil }.markup.text))
    }

    /// Whether there is neither a word, nor a picture, nor a sound.
    package static func isEmpty(_ html: Markup) -> Bool {
        guard let first = html.first else { return true }
        if Unicode.Scalar(first).isASCIILetter || Unicode.Scalar(first).isASCIIDigit { return false }
        let markup = RichSide(html) { _, _ in "." }.markup.text
        return !MarkupPiece.all(in: markup).contains { $0.isContent }
    }
}
