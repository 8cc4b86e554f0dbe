// swift-format-ignore-file
// Generated from Given.swift by scripts/calls. Run `make format`.

extension Given {
    public var json: JSON {
        switch self {
        case .chosen(let value0): return value0.json
        case .typed(let value0): return value0.json
        }
    }
}
