// swift-format-ignore-file
// Generated from RichText.swift by scripts/calls. Run `make format`.

extension RichText.Span {
    public var json: JSON {
        var object = JSONObject()
        switch self {
        case .plain(let value0): return value0.json
        case .bold(let value0):
            object.put("bold", value0)
        case .fraction(let value0, let value1):
            object.put("top", value0)
            object.put("bottom", value1)
        }
        return object.json
    }
}
