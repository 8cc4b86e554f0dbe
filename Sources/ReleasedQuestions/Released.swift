/// The questions that Swot asked up to data version 18, when a paper or a flag cited one only by its type and seed.
///
/// This target is part of a migration, and so is never edited. It uses nothing outside itself. The server runs it on
/// what it has stored, and a device fetches it as `released.wasm` only if it holds such a paper.
public enum Released {
    /// The question as the JSON of a stored question, or `nil` if it was never asked with this key.
    /// A flag had no key.
    public static func question(type: String, seed: UInt32, difficulty: String, key: String?) -> String? {
        guard let generator = Generator.all.first(where: { $0.type == type }),
            let level = Difficulty(rawValue: difficulty), var question = generator.question(seed: seed, at: level)
        else { return nil }
        // For a while the desk that one question put in a sale was a "module".
        if let key, key != question.key { question.prompt = question.prompt.swapping("A desk ", for: "A module ") }
        return key ?? question.key == question.key ? question.json(topic: type, difficulty: level) : nil
    }

    /// Answers a device with JSON. The first line of the request says what the others are:
    ///
    /// - `questions`, then "type seed difficulty key" for each. It gives a list, with `null` for one never asked.
    /// - `printed`, then the paper, seed, count, minutes and topics of a printed paper's address. It gives that paper.
    public static func reply(to request: String) -> String {
        let lines = request.pieces(between: "\n")
        guard lines[0] == "questions" else { return PrintedPaper(address: Array(lines.dropFirst()))?.json ?? "null" }
        return list(
            lines.dropFirst().map { line in
                let parts = line.pieces(between: " ")
                guard parts.count == 4, let seed = UInt32(parts[1]) else { return "null" }
                return question(type: parts[0], seed: seed, difficulty: parts[2], key: parts[3]) ?? "null"
            })
    }
}

extension Question {
    var key: String {
        let rights: [Option] =
            switch answer {
            case .single(let options, let correct): [options[correct]]
            case .several(let options, let correct): correct.map { options[$0] }
            case .oneFromEach(let groups, let correct): zip(groups, correct).map { $0[$1] }
            }
        let texts = rights.map { option in
            switch option {
            case .text(let text): text
            case .figure(let figure): figure.svg
            }
        }
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        func mix(_ text: String) {
            for byte in text.utf8 { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
        }
        mix(prompt)
        mix(figure?.description ?? "")
        mix(passage?.title ?? "")
        for row in table { row.forEach(mix) }
        texts.sorted().forEach(mix)
        return String(hash, radix: 36)
    }

    func json(topic: String, difficulty: Difficulty) -> String {
        let text = passage.map { object(["title": quoted($0.title), "paragraphs": list($0.paragraphs.map(quoted))]) }
        return object([
            "prompt": quoted(prompt), "figure": figure?.json ?? "null", "passage": text ?? "null",
            "table": list(table.map { list($0.map(quoted)) }), "answer": answer.json,
            "explanation": quoted(explanation), "topic": quoted(topic), "difficulty": quoted(difficulty.rawValue),
        ])
    }
}

extension Figure {
    fileprivate var json: String { object(["svg": quoted(svg), "description": quoted(description)]) }
}

extension Answer {
    fileprivate var json: String {
        switch self {
        case .single(let options, let correct):
            object(["format": quoted("single"), "options": Self.json(options), "correct": String(correct)])
        case .several(let options, let correct):
            object(["format": quoted("several"), "options": Self.json(options), "correct": Self.json(places: correct)])
        case .oneFromEach(let groups, let correct):
            object([
                "format": quoted("oneFromEach"), "groups": list(groups.map { Self.json($0) }),
                "correct": Self.json(places: correct),
            ])
        }
    }

    private static func json(places: [Int]) -> String { list(places.map { String($0) }) }

    private static func json(_ options: [Option]) -> String {
        list(
            options.map { option in
                switch option {
                case .text(let text): quoted(text)
                case .figure(let figure): figure.json
                }
            })
    }
}

func list(_ items: [String]) -> String { "[" + items.joined(separator: ",") + "]" }

func object(_ members: KeyValuePairs<String, String>) -> String {
    "{" + members.map { quoted($0.key) + ":" + $0.value }.joined(separator: ",") + "}"
}

func quoted(_ text: String) -> String {
    let (quote, backslash) = (UInt8(ascii: "\""), UInt8(ascii: "\\"))
    var bytes = [quote]
    for byte in text.utf8 {
        if byte == quote || byte == backslash || byte == 10 { bytes.append(backslash) }
        bytes.append(byte == 10 ? UInt8(ascii: "n") : byte)
    }
    return String(decoding: bytes + [quote], as: UTF8.self)
}
