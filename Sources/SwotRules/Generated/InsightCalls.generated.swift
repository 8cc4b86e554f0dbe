// swift-format-ignore-file
// Generated from InsightCalls.swift by scripts/calls. Run `make format`.

extension RetentionAdvice {
    var json: JSON {
        var object = JSONObject()
        object.put("least", self.least)
        object.put("most", self.most)
        object.put("isCostly", self.isCostly)
        object.put("isForgetful", self.isForgetful)
        return object.json
    }
}

extension InsightModule {
    private enum CallName: String {
        case statistics
        case examOutlook
        case fitReadiness
        case fit
        case readSteps
        case writeSteps
        case weighRetention
    }

    static func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {
        let name: String = try json.read("call")
        switch CallName(rawValue: name) {
        case nil: throw Invalid.unknownCall(name)
        case .statistics: return try self.statistics(now: json.read("now"), utcOffset: json.read("utcOffset"), attachment: attachment).json
        case .examOutlook: return try self.examOutlook(now: json.read("now"), utcOffset: json.read("utcOffset"), attachment: attachment).json
        case .fitReadiness: return try self.fitReadiness(attachment: attachment).json
        case .fit: return try self.fit(attachment: attachment).json
        case .readSteps: return try self.readSteps(text: json.read("text")).json
        case .writeSteps: return try self.writeSteps(steps: json.read("steps")).json
        case .weighRetention: return try self.weighRetention(percent: json.read("percent")).json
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
