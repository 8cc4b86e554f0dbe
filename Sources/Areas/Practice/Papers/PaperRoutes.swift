import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// An ``AskedPaper`` on its way in. It is read and packed before the one writer's time is spent on it.
private struct SentQuestions: RequestBody {
    static let schema = Schema.anything
    static let mostBytes = 4 << 20

    let count: Int
    let packed: [UInt8]

    init(body: [UInt8]) throws {
        let asked = try AskedPaper(json: JSON(received: body))
        guard let packed = Gzip.pack(asked.json.bytes) else { throw StoreError("A paper could not be packed.") }
        (count, self.packed) = (asked.questions.count, packed)
    }
}

private struct StoredQuestions: Reply {
    static let schema = Schema.anything

    let json: [UInt8]

    func response() -> Response { Response(json: json) }
}

extension API {
    static var papers: [Endpoint] {
        [
            Endpoint(
                "PUT", "papers/:id/questions", "Store the questions of a paper that you handed in",
                takes: SentQuestions.self
            ) { call, learner in
                let (id, sent) = (try call.request.id(Event.self), call.body)
                try await call.store.write { try $0.keep(sent.packed, of: sent.count, forPaper: id, of: learner.id) }
                return Nothing()
            }.taking(upTo: SentQuestions.mostBytes),

            Endpoint("GET", "papers/:id/questions", "Load the questions of one of your papers") { call, learner in
                let id = try call.request.id(Event.self)
                let packed = try await call.store.read { try $0.packedQuestions(ofPaper: id, of: learner.id) }
                guard let json = packed.flatMap(Gzip.unpack) else { throw Problem.notFound }
                return StoredQuestions(json: json)
            },
        ]
    }
}
