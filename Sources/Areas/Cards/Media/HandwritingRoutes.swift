import SwotCore
import SwotHTTP

private struct DrawnCharacter: Decodable, RequestBody {
    let strokes: [[Int]]
}

private struct LikelyCharacters: Codable, Reply {
    let characters: [String]
}

extension API {
    static var handwriting: [Endpoint] {
        [
            .open("POST", "handwriting", "Read a drawn Chinese character; nothing is kept", takes: DrawnCharacter.self)
            {
                call in
                let strokes = try Strokes(call.body.strokes)
                try call.limits.take([(.drawings, call.request.clientAddress)])
                guard let characters = call.services.service(Handwriting.self).candidates(for: strokes) else {
                    throw Problem(404, .noHandwriting, "This server cannot read handwriting.")
                }
                return LikelyCharacters(characters: characters)
            }.taking(upTo: 64 << 10)
        ]
    }
}

extension RateLimits.Rule {
    /// A class of 35 sends a drawing each time that one of them lifts a pen for a moment.
    fileprivate static let drawings = Self(burst: 5000, interval: 1, cause: "Many characters were drawn here just now.")
}
