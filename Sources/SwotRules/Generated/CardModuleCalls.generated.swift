// swift-format-ignore-file
// Generated from CardModuleCalls.swift by scripts/calls. Run `make format`.

extension MediaKind {
    var json: JSON {
        var object = JSONObject()
        object.put("type", self.type)
        object.put("isPicture", self.isPicture)
        return object.json
    }
}

extension CardModule {
    private enum CallName: String {
        case checkMedia
        case compareTyped
        case drill
        case match
        case readMasks
        case writeMasks
        case drawnMasks
    }

    static func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {
        let name: String = try json.read("call")
        switch CallName(rawValue: name) {
        case nil: throw Invalid.unknownCall(name)
        case .checkMedia: return try self.checkMedia(bytes: json.read("bytes"), attachment: attachment).json
        case .compareTyped: return try self.compareTyped(typed: json.read("typed"), answer: json.read("answer"), language: json.read("language")).json
        case .drill: return try self.drill(Drill.Setup(json: json), moves: json.read("moves")).json
        case .match: return try self.match(cards: json.read("cards"), seed: json.read("seed"), moves: json.read("moves")).json
        case .readMasks: return try self.readMasks(field: json.read("field")).json
        case .writeMasks: return try self.writeMasks(masks: json.read("masks")).json
        case .drawnMasks: return try self.drawnMasks(field: json.read("field"), number: json.read("number"), isBack: json.read("isBack")).json
        }
    }

    /// Answers `{"call", …}` with `{"result"}` or `{"error"}`.
    public static func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {
        do {
            return ["result": try dispatch(JSON(parsing: request), attachment: attachment)]
        } catch {
            return ["error": error.json]
        }
    }
}
