import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// Where and how to reach one browser. It belongs to a sign-in, and ends with it.
struct PushSubscription: Sendable {
    let endpoint: String
    let point: [UInt8]
    let secret: [UInt8]
}

/// As a browser's `PushSubscription.toJSON()` gives it.
private struct NewSubscription: Decodable, RequestBody {
    struct SubscriptionKeys: Decodable {
        let p256dh: String
        let auth: String
    }

    let endpoint: String
    let keys: SubscriptionKeys
}

extension API {
    static var push: [Endpoint] {
        [
            Endpoint("PUT", "me/push", "Have notices pushed to this device", takes: NewSubscription.self) {
                call, learner in
                let (endpoint, keys) = (call.body.endpoint, call.body.keys)
                guard call.configuration.pushHosts?.allowed(endpoint) != nil else {
                    throw Invalid(.pushHostRefused, "This Swot is not set up to send notifications to this browser.")
                }
                guard let point = [UInt8](base64URL: keys.p256dh), (try? Key(point: point)) != nil,
                    let secret = [UInt8](base64URL: keys.auth), secret.count == 16
                else { throw Invalid(.badPushKeys, "The browser's keys are damaged. Try turning this on again.") }
                try await call.store.write { db in
                    try db.subscribe(learner, to: endpoint, point: point, secret: secret)
                }
                return Nothing()
            },

            Endpoint("DELETE", "me/push", "Stop pushing notices to this device") { call, learner in
                try await call.store.write {
                    try $0.unsubscribe(tokenHash: learner.tokenHash)
                }
                return Nothing()
            },
        ]
    }
}
