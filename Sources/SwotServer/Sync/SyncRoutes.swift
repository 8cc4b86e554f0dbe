import SwotHTTP
import SwotRules

private struct CardLog: Reply {
    static let schema = Schema.object("PageOfEvent", ["items": .list(.event), "next": .optional(.string)])

    let page: Page<String>

    func response() -> Response {
        Response(json: (["items": .array(page.items.map(JSON.encoded)), "next": page.next.json] as JSON).bytes)
    }
}

private struct LiveStream: Reply {
    static let schema = Schema.string
    static let mediaType = "text/event-stream"

    let stream: EventStream

    func response() -> Response { Response(stream) }
}

extension API {
    static var sync: [Endpoint] {
        [
            Endpoint("POST", "sync", "Send events, and get what is new", takes: SyncRequest.self, handle: exchange)
                .taking(upTo: SyncLimit.bytes),

            Endpoint("GET", "live", "Hear when there is something to sync") { call, learner in
                LiveStream(stream: call.live.open(for: learner))
            },

            Endpoint("GET", "cards/:id/log", "List your events for a card, in the order received") { call, learner in
                let (card, page) = (try call.request.id(Card.self), try PageRequest(call.request))
                let rows = try await call.store.read { db in
                    guard try db.hasCard(card, of: learner.id) else { throw Problem.notFound }
                    return try db.all(
                        """
                        SELECT body, seq FROM events
                        WHERE account_id = \(learner.id) AND seq > \(page.after.number) AND card_id = \(card)
                        ORDER BY seq LIMIT \(page.rowsToFetch)
                        """
                    ) { (item: try $0.next(String.self), place: PageRequest.Place(number: try $0.next())) }
                }
                return CardLog(page: Page(rows, for: page))
            }.paged,
        ]
    }

    @Sendable private static func exchange(_ call: Call<SyncRequest>, _ learner: Learner) async throws -> SyncReply {
        let (sent, now, cursor) = (call.body.events, call.now, call.body.cursor)
        guard !sent.isEmpty else {
            let pull = try await call.store.read {
                try Pull($0, after: cursor, changes: Changes($0, account: learner.id))
            }
            return SyncReply(results: [], pull: pull, now: now)
        }
        let read = sent.enumerated().map { place, json in
            Result { () throws(Invalid) in
                try IncomingEvent(json, from: call.body.device, place: place, receivedAt: now)
            }
        }
        return try await call.change(as: learner) { db, changes in
            let results = try zip(sent, read).map { json, incoming in
                let id = ((try? String(json: json["id"])) ?? "").json
                do {
                    return SyncResult(id: id, verdict: try changes.take(incoming.get(), receivedAt: now))
                } catch let cause as Invalid {
                    // A type that is unknown here may come from a newer app, and be known after an upgrade.
                    let isUnknown = (try? String(json: json["type"])).map { EventType(rawValue: $0) == nil } ?? false
                    return SyncResult(id: id, verdict: isUnknown ? .retry : .rejected, cause: cause)
                }
            }
            return SyncReply(results: results, pull: try Pull(db, after: cursor, changes: changes), now: now)
        }
    }
}
