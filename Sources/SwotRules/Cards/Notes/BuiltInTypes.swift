extension ID<NoteType> {
    private static func builtIn(_ number: UInt64) -> Self { Self(high: 0x4000, low: 1 << 63 | number) }

    /// A front and a back.
    public static var basic: Self { builtIn(1) }
    /// The same, with a second card the other way round.
    public static var twoWay: Self { builtIn(2) }
    /// A text with gaps.
    public static var gaps: Self { builtIn(3) }
    /// A picture with masks.
    public static var occlusion: Self { builtIn(4) }

    /// Whether every account has it, with nothing stored.
    public var isBuiltIn: Bool { self >= .basic && self <= .occlusion }
}

extension CardTemplate {
    /// A card that shows one field, and asks for another.
    package init(name: String, asking answer: String, from prompt: String) {
        self.init(name: name, front: "{{" + prompt + "}}", back: "{{FrontSide}}<hr id=answer>{{" + answer + "}}")
    }

    /// A card that hides a gap of these fields, and shows more with the answer.
    package init(showing text: String, extra: String?) {
        self.init(name: "Gap", front: text, back: text + (extra.map { "<br>{{" + $0 + "}}" } ?? ""))
    }
}

extension NoteType {
    /// The types that need no stored row. Their fields are named as Anki's are, so that they go out whole.
    public static let builtIn: [NoteType] = {
        let sides = ["Front", "Back"]
        let forward = CardTemplate(name: "Card", asking: "Back", from: "Front")
        let reverse = CardTemplate(name: "Reverse", asking: "Front", from: "Back")
        let gaps = CardTemplate(showing: "{{cloze:Text}}", extra: "Back Extra")
        // Swot draws the masks itself. Anki draws them on this canvas, when it is asked to.
        let picture = """
            <div>{{Header}}</div><div style="display: none">{{cloze:Occlusion}}</div>
            <div id="image-occlusion-container">{{Image}}<canvas id="image-occlusion-canvas"></canvas></div>
            <script>anki.imageOcclusion.setup()</script>
            """
        let masks = CardTemplate(name: "Mask", front: picture, back: picture + "<div>{{Back Extra}}</div>")
        return [
            NoteType(id: .basic, name: "One way", kind: .standard, fields: sides, templates: [forward]),
            NoteType(id: .twoWay, name: "Both ways", kind: .standard, fields: sides, templates: [forward, reverse]),
            NoteType(id: .gaps, name: "Gaps", kind: .cloze, fields: ["Text", "Back Extra"], templates: [gaps]),
            NoteType(
                id: .occlusion, name: "Hidden labels", kind: .occlusion,
                fields: ["Occlusion", "Image", "Header", "Back Extra", "Comments"], templates: [masks]),
        ]
    }()

    /// The built-in type with this id, or else the basic one, which stands in for a type that has not yet arrived.
    public static func builtIn(orBasic id: ID<NoteType>) -> NoteType { builtIn.first { $0.id == id } ?? builtIn[0] }

    /// A type that a file implies. Its id follows from its layout, so that the same file gives it again.
    package init(implied name: String, kind: Kind, fields: [String], templates: [CardTemplate]) {
        var print = Fingerprint(name)
        for text in fields + templates.flatMap({ [$0.front, $0.back] }) { print.add(text) }
        self.init(id: print.id(), name: name, kind: kind, fields: fields, templates: templates)
    }

    /// Whether a template could name a field so.
    static func canName(field name: String) -> Bool {
        let isMarked = "#^/!".utf8.contains(name.utf8.first ?? 35) || name.utf8.contains { ":{}\"".utf8.contains($0) }
        return !isMarked && name.utf8.count <= 200 && name != "FrontSide"
    }
}

extension CardText {
    /// The type of its note, if its table had more columns than a front and a back.
    package var impliedType: NoteType? {
        guard !more.isEmpty else { return nil }
        var names = NoteType.builtIn[0].fields
        for extra in more {
            let isFree = NoteType.canName(field: extra.name) && !names.contains { $0.searchKey == extra.name.searchKey }
            names.append(isFree ? extra.name : "Field " + String(names.count + 1))
        }
        let name = String(names.joined(separator: ", ").unicodeScalars.prefix(100))
        return NoteType(implied: name, kind: .standard, fields: names, templates: NoteType.builtIn[0].templates)
    }

    /// Its note, of its ``impliedType`` if it has one.
    package func note(of card: ID<Card>, type: NoteType?) -> Note {
        var note = Note(self, of: card)
        guard let type else { return note }
        note.type = type.id
        note.fields += more.map { isRich ? $0.text.asWritten : $0.text }
        return note
    }
}
