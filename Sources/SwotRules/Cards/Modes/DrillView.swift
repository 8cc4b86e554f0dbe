/// A sitting as the screen shows it.
struct DrillView: AutoWritable {
    struct Result: AutoWritable {
        let right: Int
        let unsure: Int
        let turns: [TurnView]
    }

    struct Review: AutoWritable {
        let card: String
        let rating: Rating
    }

    let cards: [String]
    let done: Int
    let total: Int
    let turn: Int
    let ask: AskView?
    let marked: TurnView?
    let result: Result?
    let reviews: [Review]
    let wordings: [JudgedWording]
}

struct AskView: AutoWritable {
    enum Cue: String, JSONWritable {
        case recording, voice, look
    }

    let card: String
    let form: Ask.Form
    let prompt: Face
    let reveal: Face
    let options: [Face]
    let expected: String
    let canBeDrawn: Bool
    /// How a word to spell is given.
    let cue: Cue
    let recording: [String]
}

/// A question that has been answered, with its mark.
struct TurnView: AutoWritable {
    enum Given: AutoWritable {
        case chosen(Int)
        case typed(String)
    }

    let place: Int
    let ask: AskView
    let given: Given?
    let rightOption: Int
    let mark: Mark
    let difference: Difference?
    let canOverrule: Bool
}

extension Drill {
    var view: DrillView {
        DrillView(
            cards: asked.map { pairs[$0].card }, done: done, total: total, turn: turns.count - (isPaused ? 1 : 0),
            ask: queue.first.map { view(of: $0) }, marked: isPaused ? view(ofTurn: turns.count - 1) : nil,
            result: queue.isEmpty ? result : nil,
            reviews: reviews.map { DrillView.Review(card: pairs[$0.pair].card, rating: $0.rating) }, wordings: wordings)
    }

    private var result: DrillView.Result {
        let missed = asked.filter { wasMissed($0) }
        let unsure = turns.count { $0.mark == .unsure }
        let firstMisses = missed.compactMap { pair in turns.firstIndex { $0.ask.pair == pair && $0.mark == .wrong } }
        // A test is gone through in full.
        let listed = mode == .test ? Array(turns.indices) : firstMisses
        return DrillView.Result(
            right: asked.count - missed.count - unsure, unsure: unsure, turns: listed.map { view(ofTurn: $0) })
    }

    private func view(of ask: Ask) -> AskView {
        let pair = pairs[ask.pair]
        // With neither a recording nor a voice, a word is spelt as in class: look, cover, write, check.
        let cue: AskView.Cue =
            !pair.recording.isEmpty ? .recording : voices.contains(pair.answer.language) ? .voice : .look
        return AskView(
            card: pair.card, form: ask.form, prompt: pair.prompt, reveal: pair.reveal, options: ask.options,
            expected: key(of: ask) ?? "", canBeDrawn: pair.expected?.canBeDrawn == true, cue: cue,
            recording: pair.recording)
    }

    private func key(of ask: Ask) -> String? {
        ask.form == .spell ? pairs[ask.pair].expected?.spelling : pairs[ask.pair].expected?.text
    }

    private func view(ofTurn place: Int) -> TurnView {
        let turn = turns[place]
        let given: TurnView.Given? =
            switch turn.move {
            case .chose(let option): .chosen(option)
            case .typed(let text): .typed(text)
            default: nil
            }
        var difference: Difference?
        if case .typed(let text) = turn.move, turn.mark == .unsure || turn.ask.form == .spell && turn.mark == .wrong,
            !text.isEmpty
        {
            difference = key(of: turn.ask).map { Difference(text, from: $0) }
        }
        return TurnView(
            place: place, ask: view(of: turn.ask), given: given, rightOption: turn.ask.right, mark: turn.mark,
            difference: difference, canOverrule: turn.canOverrule)
    }
}
