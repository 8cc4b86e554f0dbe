import SwotRules

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
    do {
        let call = try JSON(parsing: request)
        let words = try WordLists(files: [(try call.read("name"), try call.read("text"))])
        let seed = UInt32(truncatingIfNeeded: try call.read("seed", as: Int64.self))
        return Generator.all.map {
            $0.question(seed: seed, difficulty: .easy, words: words).map { RichText($0.prompt).plain.folded }
        }.json
    } catch {
        return error.message.json
    }
}
