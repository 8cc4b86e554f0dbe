// swift-format-ignore-file
// Generated from TableCalls.swift by scripts/calls. Run `make format`.

extension FoundCard {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.text.json)
        object.put("stack", self.stack)
        return object.json
    }
}

extension TableModule {
    private enum CallName: String {
        case fileKind
        case checkTableSize
        case previewTable
        case readTable
        case compareTable
    }

    static func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {
        let name: String = try json.read("call")
        switch CallName(rawValue: name) {
        case nil: throw Invalid.unknownCall(name)
        case .fileKind: return try self.fileKind(name: json.read("name"), attachment: attachment).json
        case .checkTableSize: try self.checkTableSize(bytes: json.read("bytes"))
        case .previewTable: return try self.previewTable(ImportChoices(json: json), existing: json.read("existing", or: []), attachment: attachment).json
        case .readTable: return try self.readTable(ImportChoices(json: json), existing: json.read("existing", or: []), attachment: attachment).json
        case .compareTable: return try self.compareTable(ImportChoices(json: json), known: json.read("known"), ignoresNames: json.read("ignoresNames"), attachment: attachment).json
        }
        return .null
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
