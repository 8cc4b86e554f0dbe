/// A place in some HTML that names a picture or a sound.
package struct MediaMention {
    package enum Form {
        /// The `src` of a tag, with its quotation marks.
        case address
        /// `[sound:name]`, or an `<audio>` as the editor writes it.
        case sound
        /// `[latex]…[/latex]`, which stands for a picture of its source.
        case latex(source: String)
    }

    package let form: Form
    package let name: String
    package let range: Range<Int>

    /// The names that its file may have. An address may have `%20` for a space, and LaTeX may be drawn as SVG.
    package static func spellings(of name: String) -> [String] {
        if name.opens(with: "latex-") { return [name, name.swapping(".png", for: ".svg")] }
        return name.utf8.contains(UInt8(ascii: "%")) ? [name, name.withoutPercentEscapes] : [name]
    }

    static func file(named name: String, among files: [NamedFile]) -> NamedFile? {
        for spelling in spellings(of: name) {
            if let file = files.first(where: { $0.name == spelling }) { return file }
        }
        return nil
    }

    func file(among files: [NamedFile]) -> NamedFile? { Self.file(named: name, among: files) }

    /// The file's id, whether it is named by that or is one of these.
    package func id(among files: [NamedFile]) -> ID<Media>? { file(among: files)?.id ?? ID(name) }

    /// How Anki would write the same for a file of another name.
    package func written(as name: String) -> String? {
        switch form {
        case .address: "\"" + name.escaped + "\""
        case .sound: "[sound:" + name.escaped + "]"
        case .latex: nil
        }
    }
}

extension Markup {
    package var mediaMentions: [MediaMention] {
        var (found, index) = ([MediaMention](), startIndex)
        while case let start = endOfRun(from: index, while: { $0 != 60 && $0 != 91 }), start < endIndex {
            let (mention, end) = self[start] == 60 ? mention(inTagAt: start) : mention(inBracketsAt: start)
            if let mention { found.append(mention) }
            index = end
        }
        return found
    }

    private func mention(inBracketsAt start: Int) -> (MediaMention?, end: Int) {
        if let (name, end) = sound(at: start) {
            return (MediaMention(form: .sound, name: name, range: start..<end), end)
        }
        guard let (name, source, end) = latex(at: start) else { return (nil, start + 1) }
        return (MediaMention(form: .latex(source: source), name: name, range: start..<end), end)
    }

    private func mention(inTagAt start: Int) -> (MediaMention?, end: Int) {
        let isMedia =
            has("<img", at: start) || has("<audio", at: start) || has("<video", at: start) || has("<source", at: start)
            || has("<embed", at: start) || has("<object", at: start)
        guard isMedia, let tag = HTMLTag(in: self, at: start) else { return (nil, start + 1) }
        guard let value = tag["src"] ?? tag["data"], !value.isEmpty else { return (nil, tag.end) }
        let name = HTMLEntity.decoding(value)
        if has("<audio", at: start), has("</audio>", at: tag.end), ID<Media>(name) != nil {
            return (MediaMention(form: .sound, name: name, range: start..<tag.end + 8), tag.end + 8)
        }
        let quotes = value.endIndex < endIndex && [34, 39].contains(self[value.startIndex - 1]) ? 1 : 0
        let range = value.startIndex - quotes..<value.endIndex + quotes
        return (MediaMention(form: .address, name: name, range: range), tag.end)
    }

    /// The HTML with some of its mentions written otherwise. Those that give `nil` stay as they are.
    package func rewritingMedia<Failure>(_ rewrite: (MediaMention) throws(Failure) -> String?) throws(Failure) -> Markup
    {
        var (html, done): (Markup, Int) = ([], startIndex)
        for mention in mediaMentions {
            guard let text = try rewrite(mention) else { continue }
            html += self[done..<mention.range.lowerBound]
            html += text.utf8
            done = mention.range.upperBound
        }
        return done == startIndex ? self : html + self[done...]
    }

    /// As a card's markup names its files. LaTeX becomes its picture only where it is not going to be edited.
    func withMediaIDs(from files: [NamedFile], drawsLatex: Bool = false) -> Markup {
        rewritingMedia { mention in
            guard let id = mention.id(among: files)?.description else { return nil }
            switch mention.form {
            case .address: return "\"" + id + "\""
            case .sound: return "<audio src=\"" + id + "\"></audio>"
            case .latex(let source): return drawsLatex ? "<img src=\"" + id + "\" alt=\"" + source.escaped + "\">" : nil
            }
        }
    }

    /// The other way about.
    func withNames(from files: [NamedFile]) -> Markup {
        rewritingMedia { mention in
            files.first { $0.id == ID(mention.name) }.flatMap { mention.written(as: $0.name) }
        }
    }
}

extension String {
    /// A picture's address may be written as in a link, with `%20` for a space.
    package var withoutPercentEscapes: String {
        var (bytes, rest): ([UInt8], Markup) = ([], Markup(utf8))
        while let byte = rest.popFirst() {
            let digits = rest.prefix(2).compactMap { Hex.value(of: $0) }
            guard byte == UInt8(ascii: "%"), digits.count == 2 else {
                bytes.append(byte)
                continue
            }
            bytes.append(digits[0] << 4 | digits[1])
            rest = rest.dropFirst(2)
        }
        return bytes[...].text
    }
}
