// `scripts/calls` reads the declarations of the rules, and writes the folder `Generated` and web/src/rules/types.ts.
//
// A call is a function that is not private, in a file named `…Calls.swift`. Its parameters are the members of its
// request, and one with no label is a struct whose members lie among them. The bridge supplies `now`, `utcOffset` and
// `attachment`.
//
// A struct's members are its stored properties that are not private, in order. One that is optional or has a default
// may be missing when it is read. An enum with a `String` for each case is that string. Any other enum is the
// labelled values of its case, or its one value with no label. A comment at the end of the line says the rest:
//
//     on a property    // json                     a computed one is written too
//                      // json: never              a stored one is not
//                      // json: "rich"             its name in JSON
//                      // json: omitted            left out when it is nil, or if not optional when false or empty
//                      // json: in 1...100         the range that it is checked against
//                      // json: flat               its members lie among these
//                      // json: flat, without a b  all but some of them do
//                      // json: as TypedTags       the type that TypeScript is told of
//     on a case        // json: name(a, b, _)      its name and its values' names in JSON, with _ for a flat one
//     on a type        // json: omitted            so is each optional property
//                      // json: tagged by type     the member that holds the case's name
//                      // json: by hand            other code writes it, and this only describes it
//
// A type whose JSON is unlike its properties declares a `JSONForm` beside its own code, from which its TypeScript is made.

/// A struct or a tagged enum whose reader is generated from its declaration.
public protocol AutoReadable: JSONReadable {}

/// A struct or an enum whose writer is generated from its declaration.
public protocol AutoWritable: JSONWritable {}

/// A struct whose reader and writer are both generated.
public typealias AutoConvertible = AutoReadable & AutoWritable

/// An object that is passed on unread, and that TypeScript knows only as `object`.
typealias OpaqueObject = JSON

/// Some of the members of a value, where `null` asks for the usual one.
struct MemberChanges<Whole: JSONConvertible>: JSONReadable {
    private let members: JSON

    init(json: JSON) { members = json }

    func applied(to whole: Whole) throws(Invalid) -> Whole {
        // The first of two members with one name is the one that is read.
        try Whole(json: members.adding(whole.json))
    }
}

/// An object that a generated writer fills. Its steps are never inlined, so that a member costs the first load one call.
struct JSONObject {
    private var members: [(key: String, value: JSON)] = []

    @inline(never) init() { members.reserveCapacity(8) }

    var json: JSON { .object(members) }

    @inline(never) mutating func put(_ key: String, _ value: some JSONWritable) { add(key, value.json) }

    @inline(never) mutating func put(_ key: String, unlessNull value: some JSONWritable) {
        let json = value.json
        if !json.isNull { add(key, json) }
    }

    @inline(never) mutating func put(_ key: String, unlessEmpty value: some JSONWritable) {
        let json = value.json
        if !json.isEmpty { add(key, json) }
    }

    @inline(never) mutating func put(membersOf other: JSON) {
        if case .object(let more) = other { members += more }
    }

    @inline(never) private mutating func add(_ key: String, _ value: JSON) { members.append((key, value)) }
}

extension JSON {
    /// Whether it is false, or holds nothing.
    var isEmpty: Bool {
        switch self {
        case .bool(let value): !value
        case .string(let text): text.isEmpty
        case .array(let items): items.isEmpty
        case .object(let members): members.isEmpty
        default: false
        }
    }
}

extension Invalid {
    static func unknownCall(_ name: String) -> Invalid {
        Invalid(.unknownCall, "The rules have no call named \(name).")
    }
}
