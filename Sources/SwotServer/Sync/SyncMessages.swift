import SwotCore
import SwotHTTP
import SwotRules

struct SyncRequest: RequestBody {
    static let schema = Schema.object(
        "SyncRequest",
        ["device": .uuid, "cursor": .optional(.string), "events": .list(.event), "sendOnly": .optional(.boolean)])

    let device: ID<Device>
    let cursor: Cursor?
    let events: [JSON]
    /// The reply is to have no rows. Its cursor reads no further, and vouches for these events.
    let isSendOnly: Bool

    init(body: [UInt8]) throws {
        let json = try JSON(received: body)
        device = try json.read("device")
        cursor = try json.read("cursor")
        events = try json.read("events", or: [])
        isSendOnly = try json.read("sendOnly", or: false)
        guard events.count <= SyncLimit.events else {
            throw Problem(413, .tooManyEvents, "One sync takes up to \(SyncLimit.events) events. Send them in parts.")
        }
    }
}

struct SyncResult: Sendable {
    /// As the device wrote it.
    let id: JSON
    let verdict: Verdict
    var cause: Invalid?

    var json: JSON {
        .fields(["id": id, "status": verdict.json, "code": (cause?.code).json, "detail": (cause?.message).json])
    }
}

struct SyncReply: Reply {
    static let schema = Schema.object(
        "SyncReply",
        [
            "results": .list(
                .object(
                    "SyncResult",
                    [
                        "id": .string, "status": .names(of: Verdict.self), "code": .optional(.string),
                        "detail": .optional(.string),
                    ])),
            "cursor": .string, "more": .boolean, "startAgain": .boolean, "now": .time, "points": .integer,
            "stacks": .list(.stack), "noteTypes": .list(.anything), "cards": .list(.card), "events": .list(.event),
        ])

    let results: [SyncResult]
    let pull: Pull
    let now: Instant

    func response() -> Response {
        let json: JSON = [
            "results": .array(results.map(\.json)), "cursor": pull.cursor.text.json, "more": pull.more.json,
            "startAgain": pull.startAgain.json, "now": now.json, "points": pull.points.json, "stacks": pull.stacks.json,
            "noteTypes": .array(pull.noteTypes), "cards": pull.cards.json,
            "events": .array(pull.events),
        ]
        return Response(json: json.bytes)
    }
}

extension Schema {
    /// The members that every event has, and those of an answer. docs/sync.md lists the rest by type.
    static let event = Schema.object(
        "Event",
        [
            "id": .uuid, "type": .names(of: EventType.self), "at": .time, "utcOffset": .optional(.integer),
            "counter": .optional(.integer), "card": .optional(.uuid), "stack": .optional(.uuid),
            "rating": .optional(.names(of: Rating.self)),
        ])

    fileprivate static let stack = Schema.object(
        "Stack",
        [
            "id": .uuid, "addedAt": .time, "deleted": .boolean, "title": .string, "description": .string,
            "tags": .list(.string), "frontLanguage": .string, "backLanguage": .string, "newPerDay": .integer,
            "calendar": .list(.list(.integer)), "starter": .string, "plan": .anything, "bestMatch": .optional(.integer),
            "follows": .optional(.uuid), "parent": .optional(.uuid),
        ])

    fileprivate static let card = Schema.object(
        "Card",
        [
            "id": .uuid, "stack": .uuid, "addedAt": .time, "deleted": .boolean, "front": .optional(.string),
            "back": .optional(.string), "note": .optional(.uuid), "noteType": .optional(.uuid),
            "fields": .optional(.list(.string)), "ordinal": .optional(.integer), "guid": .optional(.string),
            "files": .optional(.list(.object("NamedFile", ["name": .string, "id": .uuid]))),
            "tags": .list(.string), "position": .integer,
            "otherWordings": .list(
                .object(
                    "OtherWording",
                    ["side": .optional(.names(of: Side.self)), "field": .optional(.integer), "text": .string])),
            "rich": .optional(.boolean), "suspended": .optional(.boolean), "origin": .optional(.string),
            "earlier": .optional(.list(.integer)), "earlierSchedule": .optional(.string),
            "earlierLog": .optional(.string),
        ])
}
