extension Drill {
    /// The sitting as the screen shows it.
    var json: JSON {
        let missed = asked.filter { wasMissed($0) }
        let (isOver, unsure) = (queue.isEmpty, turns.count { $0.mark == .unsure })
        // A test is gone through in full. Other modes list only the first miss of each card.
        let listed =
            mode == .test
            ? Array(turns.indices)
            : missed.compactMap { pair in
                turns.firstIndex { $0.ask.pair == pair && $0.mark == .wrong }
            }
        let result: JSON = [
            "right": (asked.count - missed.count - unsure).json, "unsure": unsure.json,
            "turns": .array(isOver ? listed.map { view(ofTurn: $0) } : []),
        ]
        return [
            "cards": asked.map { pairs[$0].card }.json, "done": done.json, "total": total.json,
            "turn": (turns.count - (isPaused ? 1 : 0)).json, "ask": queue.first.map { view(of: $0) } ?? .null,
            "marked": isPaused ? view(ofTurn: turns.count - 1) : .null, "result": isOver ? result : .null,
            "reviews": .array(reviews.map { ["card": pairs[$0.pair].card.json, "rating": $0.rating.json] }),
            "wordings": wordings.json,
        ]
    }

    private func view(of ask: Ask) -> JSON {
        let pair = pairs[ask.pair]
        // With neither a recording nor a voice, a word is spelt as in class: look, cover, write, check.
        let cue = !pair.recording.isEmpty ? "recording" : voices.contains(pair.answer.language) ? "voice" : "look"
        return [
            "form": ask.form.json, "prompt": pair.prompt.json, "reveal": pair.reveal.json,
            "options": .array(ask.options.map { $0.json }), "expected": (key(of: ask) ?? "").json,
            "canBeDrawn": (pair.expected?.canBeDrawn == true).json, "cue": cue.json, "recording": pair.recording.json,
        ]
    }

    private func key(of ask: Ask) -> String? {
        ask.form == .spell ? pairs[ask.pair].expected?.spelling : pairs[ask.pair].expected?.text
    }

    private func view(ofTurn place: Int) -> JSON {
        let turn = turns[place]
        let given: JSON =
            switch turn.move {
            case .chose(let option): option.json
            case .typed(let text): text.json
            default: .null
            }
        var difference: Difference?
        if case .typed(let text) = turn.move, turn.mark == .unsure || turn.ask.form == .spell && turn.mark == .wrong,
            !text.isEmpty
        {
            difference = key(of: turn.ask).map { Difference(text, from: $0) }
        }
        return [
            "place": place.json, "ask": view(of: turn.ask), "given": given, "rightOption": turn.ask.right.json,
            "mark": turn.mark.json, "difference": difference.json, "canOverrule": turn.canOverrule.json,
        ]
    }
}
