extension Question {
    /// The question as a screen draws it. Every format of choice is a list of groups.
    ///
    /// With dice the options are shuffled. Each keeps its own place as `value`, which is what an answer names.
    package func view(shuffledBy dice: Dice? = nil) -> JSON {
        asked(shuffledBy: dice).adding([
            "right": answer.right.json, "answer": answer.json, "explanation": RichText(explanation).view,
        ])
    }

    /// The same, with nothing that says what is right.
    package func sealedView(shuffledBy dice: Dice? = nil) -> JSON {
        asked(shuffledBy: dice).adding(["right": [], "explanation": RichText("").view])
    }

    private func asked(shuffledBy dice: Dice?) -> JSON {
        var dice = dice == nil || keepsOrder ? nil : dice
        var labels: [Option] = []
        var unit = ""
        if case .matching(let items, _, _) = answer { labels = items }
        if case .number(_, let name) = answer { unit = name }
        var order: [Int] = []
        var groups: [JSON] = []
        for (index, options) in answer.groups.enumerated() {
            // The items of a matching question share their options, so they share an order too.
            if labels.isEmpty || index == 0 { order = dice?.shuffled(Array(options.indices)) ?? Array(options.indices) }
            groups.append([
                "label": index < labels.count ? labels[index].view : .null,
                "options": .array(order.map { options[$0].view.adding(["value": $0.json]) }),
            ])
        }
        return [
            "prompt": RichText(prompt).view, "figure": figure.json, "passage": passage.json,
            "table": table.map { $0.map { RichText($0).view } }.json, "format": answer.format.json,
            "groups": .array(groups), "unit": unit.json, "difficulty": difficulty.json,
            "moreFigures": moreFigures.json,
        ]
    }
}

extension Option {
    fileprivate var view: JSON {
        switch self {
        case .text(let text): ["text": RichText(text).view]
        case .figure(let figure): ["figure": figure.json]
        }
    }
}

extension RichText {
    /// The runs to draw, and the words to say.
    var view: JSON {
        let runs = spans.map { span -> JSON in
            switch span {
            case .plain(let text): text.json
            case .bold(let text): ["bold": text.json]
            case .fraction(let top, let bottom): ["top": top.json, "bottom": bottom.json]
            }
        }
        return ["runs": .array(runs), "plain": plain.json, "spoken": spoken.json]
    }

    /// The text with its signs as words, since voices skip some and misread others.
    public var spoken: String {
        var text = ""
        for span in spans {
            switch span {
            case .plain(let run), .bold(let run): text += run
            case .fraction(let top, let bottom):
                let isMixed = text.utf8.last == 32 && text.unicodeScalars.dropLast().last?.isASCIIDigit == true
                text += (isMixed ? "and " : "") + top + " over " + bottom
            }
        }
        while text.holds("__") { text = text.swapping("__", for: "_") }
        let words = [
            ("×", " times "), ("÷", " divided by "), ("−", " minus "), ("+", " plus "), ("=", " equals "),
            ("cm²", " square centimetres"), ("cm³", " cubic centimetres"), ("²", " squared"), ("³", " cubed"),
            ("(?)", " blank "), ("□", " blank "), ("_", " blank "), ("→", " goes to "),
        ]
        for (sign, word) in words { text = text.swapping(sign, for: word) }
        let lines = text.pieces(between: "\n").map { $0.split(separator: " ").joined(separator: " ") }
        return lines.filter { !$0.isEmpty }.joined(separator: "\n")
    }
}
