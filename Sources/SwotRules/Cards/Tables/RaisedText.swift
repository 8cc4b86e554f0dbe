extension String {
    /// The text as a power is written where there is no formatting: `4²`, or `x^(1/2)` if Unicode lacks a character.
    package var raised: String {
        shifted(
            from: "0123456789+-−–=()abcdefghijklmnoprstuvwxyz", to: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
            sign: "^")
    }

    /// The same for an index: `H₂O`, or `v_(b)`.
    package var lowered: String {
        shifted(from: "0123456789+-−–=()aehijklmnoprstuvx", to: "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", sign: "_")
    }

    private func shifted(from plain: String, to small: String, sign: String) -> String {
        var result = ""
        for scalar in unicodeScalars {
            if let pair = zip(plain.unicodeScalars, small.unicodeScalars).first(where: { $0.0 == scalar }) {
                result.unicodeScalars.append(pair.1)
            } else if scalar.isBlank || "°®™".unicodeScalars.contains(scalar) || small.unicodeScalars.contains(scalar) {
                result.unicodeScalars.append(scalar)
            } else {
                return sign + "(" + trimmed + ")" + (unicodeScalars.last?.isBlank == true ? " " : "")
            }
        }
        return result
    }

    /// The text as it is written in a card's markup.
    var asMarkup: String { escaped.swapping("\n", for: "<br>") }
}

extension CardText {
    /// A side for a spreadsheet's cell or a terminal: only its words, but a power is still a power.
    package func written(_ side: Side) -> String {
        let source = side == .front ? front : back
        guard isRich, source.holds("</su") || source.holds("</rt") else { return plain(side) }
        var (markup, shift) = ("", "")
        for piece in MarkupPiece.all(in: source) {
            if ["sup", "sub", "/sup", "/sub"].contains(piece.name) { shift = piece.name }
            if piece.name.isEmpty, shift == "sup" || shift == "sub" {
                markup += (shift == "sup" ? piece.source.unescaped.raised : piece.source.unescaped.lowered).asMarkup
            } else {
                markup += piece.name == "rt" ? "(" : piece.name == "/rt" ? ")" : piece.source
            }
        }
        return CardText(storedFront: markup, back: "", tags: [], isRich: true).plain(.front)
    }

    /// What a spreadsheet's cell says for a side.
    package func cell(_ side: Side) -> String {
        let words = written(side)
        return words.isEmpty ? "(picture or sound)" : words
    }
}
