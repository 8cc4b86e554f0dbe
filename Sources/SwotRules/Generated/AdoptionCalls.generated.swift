// swift-format-ignore-file
// Generated from AdoptionCalls.swift by scripts/calls. Run `make format`.

extension Adoption {
    private enum CallName: String {
        case begin
        case rename
    }

    mutating func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {
        let name: String = try json.read("call")
        switch CallName(rawValue: name) {
        case nil: throw Invalid.unknownCall(name)
        case .begin: try self.begin(live: json.read("live"), deleted: json.read("deleted"), keeper: json.read("keeper"))
        case .rename: return try self.rename(events: json.read("events")).json
        }
        return .null
    }

    /// Answers `{"call", …}` with `{"result"}` or `{"error"}`.
    public mutating func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {
        do {
            return ["result": try dispatch(JSON(parsing: request), attachment: attachment)]
        } catch {
            return ["error": error.json]
        }
    }
}
