/// A character written as `&amp;` or `&#38;`.
package enum HTMLEntity {
    /// In text, as in a browser, a number or one of the oldest names needs no semicolon.
    static func read(in html: Markup, at start: Int, isText: Bool = true) -> (text: String, end: Int)? {
        let name = html[(start + 1)...].prefix(32).prefix {
            Unicode.Scalar($0).isASCIILetter || Unicode.Scalar($0).isASCIIDigit || $0 == UInt8(ascii: "#")
        }
        guard !name.isEmpty else { return nil }
        if html.has(";", at: name.endIndex) { return (text(named: name.text), name.endIndex + 1) }
        guard isText else { return nil }
        if name.first == UInt8(ascii: "#") {
            let digits = name.dropFirst().prefix { Unicode.Scalar($0).isASCIIDigit }
            return digits.isEmpty ? nil : (text(named: "#" + digits.text), digits.endIndex)
        }
        let known = [6, 5, 4, 3, 2].map { name.prefix($0) }.first { values[$0.text] ?? 256 < 256 }
        return known.map { (text(named: $0.text), $0.endIndex) }
    }

    /// The names of HTML 4, which are those that editors write. A number starts a run, and a dash skips a place in it.
    private static let values: [String: UInt32] = {
        let runs = """
            34 quot 38 amp 60 lt - gt 160 nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg \
            macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave \
            Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde \
            Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc \
            atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute \
            ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml 338 OElig oelig 352 Scaron scaron \
            376 Yuml 402 fnof 710 circ 732 tilde 913 Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu \
            Nu Xi Omicron Pi Rho - Sigma Tau Upsilon Phi Chi Psi Omega 945 alpha beta gamma delta epsilon zeta eta theta \
            iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega 977 thetasym upsih 982 \
            piv 8194 ensp emsp 8201 thinsp - - zwnj zwj lrm rlm 8211 ndash mdash 8216 lsquo rsquo sbquo - ldquo rdquo \
            bdquo - dagger Dagger bull 8230 hellip 8240 permil - prime Prime 8249 lsaquo rsaquo 8254 oline 8260 frasl \
            8364 euro 8482 trade 8501 alefsym 8592 larr uarr rarr darr harr 8629 crarr 8656 lArr uArr rArr dArr hArr \
            8704 forall - part exist - empty - nabla isin notin - ni 8719 prod - sum minus 8727 lowast 8730 radic 8733 \
            prop infin - ang 8743 and or cap cup int 8756 there4 8764 sim 8773 cong 8776 asymp 8800 ne equiv 8804 le ge \
            8834 sub sup nsub - sube supe 8853 oplus - otimes 8869 perp 8901 sdot 8968 lceil rceil lfloor rfloor 9674 \
            loz 9824 spades 9827 clubs - hearts diams 10003 check 10216 lang rang
            """
        var (values, next) = ([String: UInt32](), UInt32(0))
        for word in runs.pieces(between: " ") {
            if let start = UInt32(word) {
                next = start
                continue
            }
            if word != "-" { values[word] = next }
            next += 1
        }
        return values
    }()

    package static func decoding(_ html: Markup) -> String {
        var (text, rest) = ("", html)
        while let start = rest.find("&", from: rest.startIndex) {
            let (character, end) = read(in: rest, at: start, isText: false) ?? ("&", start + 1)
            text += rest[..<start].text + character
            rest = rest[end...]
        }
        return text + rest.text
    }

    private static func text(named name: String) -> String {
        switch name {
        case "nbsp": return " "
        case "amp": return "&"
        case "lt": return "<"
        case "gt": return ">"
        case "quot": return "\""
        case "apos": return "'"
        default:
            let digits = String(decoding: name.utf8.drop { $0 == 35 || $0 | 32 == 120 }, as: UTF8.self)
            let isHex = name.opens(with: "#x") || name.opens(with: "#X")
            let value = name.opens(with: "#") ? UInt32(digits, radix: isHex ? 16 : 10) : values[name]
            guard let value else { return "&" + name + ";" }
            guard value > 0, let scalar = Unicode.Scalar(value) else { return "\u{FFFD}" }
            return String(scalar)
        }
    }
}

extension Markup {
    /// The same HTML with only the entities that a card's markup has.
    var withFewEntities: Markup {
        var (html, rest): (Markup, Markup) = ([], self)
        while let start = rest.find("&", from: rest.startIndex) {
            let (character, end) = HTMLEntity.read(in: rest, at: start, isText: false) ?? ("&", start + 1)
            html += rest[..<start]
            html += rest.has("&nbsp;", at: start) ? rest[start..<end] : Markup(character.escaped.utf8)
            rest = rest[end...]
        }
        return html + rest
    }
}
