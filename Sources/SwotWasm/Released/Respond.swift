// scripts/build-wasm gives the name SwotRules to whatever rules.txt lists. Here that is Sources/ReleasedQuestions alone.
import SwotRules

struct Reply {
    let bytes: [UInt8]
}

func respond(to request: [UInt8], attachment: [UInt8]) -> Reply {
    let result = Released.reply(to: String(decoding: attachment, as: UTF8.self))
    return Reply(bytes: Array(("{\"result\":" + result + "}").utf8))
}
