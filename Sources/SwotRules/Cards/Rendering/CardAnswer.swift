// Which of a note's fields is a card's question, and which its answer.
extension CardLayout {
    private static let answerWords = ["answer", "back", "meaning", "definition", "translation", "english"]
    private static let asideWords = [
        "extra", "info", "hint", "note", "example", "sentence", "source", "audio", "sound",
    ]

    /// The first field that a card's front shows.
    package func promptField(of ordinal: Int) -> Int? {
        templates(for: ordinal).front.shown.first { !$0.filters.contains("type") && !$0.filters.contains("hint") }?
            .field
    }

    /// The one that its template names or has typed, or else the likeliest of those that only its back shows.
    package func answerField(of ordinal: Int) -> Int? {
        let (template, sides) = (type.templates[place(of: ordinal)], templates(for: ordinal))
        if let named = template.answer, type.fields.indices.contains(named), !type.fields[named].isEmpty {
            return named
        }
        guard type.kind == .standard else { return nil }
        if let typed = sides.front.shown.first(where: { $0.filters.contains("type") }) { return typed.field }
        func likelihood(_ field: Int, _ filters: [String]) -> Int {
            let name = type.fields[field].searchKey
            // A card that is called "Country - Capital" asks for the capital.
            if template.name.searchKey.utf8.reversed().starts(with: name.utf8.reversed()) { return 3 }
            if Self.asideWords.contains(where: { name.holds($0) }) || filters.contains("hint") { return -2 }
            if Self.answerWords.contains(where: { name.holds($0) }) { return 2 }
            return filters.contains("furigana") ? -1 : 0
        }
        var best: (field: Int, likelihood: Int)?
        for (field, filters) in sides.back.shown where !sides.front.shown.contains(where: { $0.field == field }) {
            if likelihood(field, filters) > best?.likelihood ?? -3 { best = (field, likelihood(field, filters)) }
        }
        return best?.field
    }

    /// The answer alone as markup, where the back may say more than that.
    func answer(of note: Note, ordinal: Int) -> String? {
        guard let field = answerField(of: ordinal), field != templates(for: ordinal).fields?.back else { return nil }
        var html = note.html(ofField: field)
        if templates(for: ordinal).back.shown.contains(where: { $0.field == field && $0.filters.contains("furigana") })
        {
            html = TemplateFiller.readings(in: html) { word, _ in word }
        }
        let answer = markup(html, of: note)
        return answer.isEmpty ? nil : answer.text
    }

    /// What `{{type:…}}` on its front asks for, if anything.
    func typedAnswer(of note: Note, ordinal: Int) -> String? {
        guard let typed = templates(for: ordinal).front.shown.first(where: { $0.filters.contains("type") }) else {
            return nil
        }
        let html = note.html(ofField: typed.field)
        let parts = typed.filters.contains("cloze") ? Cloze(html).answers(ordinal + 1) : [html]
        let answer = parts.map { PlainText.words(of: $0).swapping("\n", for: " ") }.joined(separator: ", ")
        return answer.isEmpty ? nil : answer
    }

    /// Whether it asks for what the note's first card shows, so that its languages are the other way round.
    func isReversed(_ ordinal: Int) -> Bool {
        guard place(of: ordinal) > 0, let first = promptField(of: 0) else { return false }
        return answerField(of: ordinal) == first
    }

    /// The fields that take an edit which names only a `front` and a `back`. A card with gaps has none.
    package func sideFields(of ordinal: Int) -> (front: Int, back: Int)? {
        if let fields = templates(for: ordinal).fields { return fields }
        guard type.kind == .standard, let front = promptField(of: ordinal), let back = answerField(of: ordinal),
            front != back
        else { return nil }
        return (front, back)
    }
}
