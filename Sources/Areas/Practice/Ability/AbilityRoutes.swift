import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct KnownDifficulties: Reply {
    static let schema = Schema.object(
        "Difficulties", ["topics": .list(.object("TopicDifficulty", ["type": .string, "numbers": .list(.integer)]))])

    let difficulties: Difficulties

    func response() -> Response { Response(json: difficulties.json.bytes) }
}

extension API {
    static var ability: [Endpoint] {
        [
            .open("GET", "difficulties", "Read how hard this server's pupils find each topic") { call in
                KnownDifficulties(difficulties: try await call.store.read { try $0.difficulties() })
            }
        ]
    }
}
