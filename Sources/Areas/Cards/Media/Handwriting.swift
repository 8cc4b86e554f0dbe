import CZinnia
import SwotCore
import Synchronization

/// Reads a drawn Chinese character with zinnia. The models are opened when they are first needed.
final class Handwriting: Service {
    private struct Recogniser: @unchecked Sendable {
        let pointer: OpaquePointer
    }

    private typealias Guess = (character: String, score: Float)

    private static let most = 12
    /// How many places are kept for the strokes as they were drawn, and for those with 辶 put first.
    private static let (mostAsDrawn, mostWalking) = (8, 3)
    /// Where Debian's tegaki packages put theirs. The Japanese model knows many characters, such as 火 and 好, that the
    /// Chinese one misses.
    private static let usualModels = ["zh_CN", "ja"].map { "/usr/share/tegaki/models/zinnia/handwriting-\($0).model" }

    private let models: [String]
    private let recognisers = Mutex<[Recogniser]>([])

    init(for services: Services) {
        let named = services.connections.given.variables["SWOT_HANDWRITING_MODEL"]
        models = named?.split(separator: ":").map { String($0) } ?? Self.usualModels
    }

    deinit { recognisers.withLock { for open in $0 { zinnia_recognizer_destroy(open.pointer) } } }

    /// The likeliest characters first, or `nil` when there is no model.
    ///
    /// The models have some common characters in an order of strokes that nobody is taught. Reading the strokes again
    /// from the top left finds many of those, and forgives a beginner's order too. They also have 辶 first.
    func candidates(for drawing: Strokes) -> [String]? {
        let drawn = drawing.tidied
        let fromTopLeft = drawn.sorted { $0[0].sum() < $1[0].sum() }
        return recognisers.withLock { recognisers in
            if recognisers.isEmpty { recognisers = models.compactMap(Self.open) }
            guard !recognisers.isEmpty else { return nil }
            let first = Self.likeliest(for: drawn, by: recognisers)
            let second = fromTopLeft == drawn ? [] : Self.likeliest(for: fromTopLeft, by: recognisers)
            let walking = Self.walkingFirst(drawn).map { Self.likeliest(for: $0, by: recognisers) } ?? []
            var seen = Set<String>()
            let all = [Array(first.prefix(Self.mostAsDrawn)), Array(walking.prefix(Self.mostWalking)), second, first]
            return Array(all.joined().filter { seen.insert($0).inserted }.prefix(Self.most))
        }
    }

    /// The strokes with the last three in front, if those could be the 辶 of 这 or 过: they start on the left, and
    /// the last sweeps across to the right.
    private static func walkingFirst(_ strokes: [[Strokes.Point]]) -> [[Strokes.Point]]? {
        let (radical, side) = (strokes.suffix(3), Double(Strokes.size))
        guard strokes.count > 3, radical.allSatisfy({ $0[0].x < 0.4 * side }),
            let end = radical.last?.last, end.x > 0.7 * side
        else { return nil }
        return Array(radical) + strokes.dropLast(3)
    }

    /// Every model's guesses in one order. The Japanese one also knows kana, digits and letters, which are left out.
    private static func likeliest(for strokes: [[Strokes.Point]], by recognisers: [Recogniser]) -> [String] {
        let guesses = recognisers.flatMap { read(strokes, with: $0) }.sorted { $0.score > $1.score }
        return guesses.map { $0.character }.filter { $0.unicodeScalars.allSatisfy { $0.properties.isIdeographic } }
    }

    private static func read(_ strokes: [[Strokes.Point]], with recogniser: Recogniser) -> [Guess] {
        guard let character = zinnia_character_new() else { return [] }
        defer { zinnia_character_destroy(character) }
        zinnia_character_set_width(character, Strokes.size)
        zinnia_character_set_height(character, Strokes.size)
        for (number, stroke) in strokes.enumerated() {
            for point in stroke { zinnia_character_add(character, number, Int32(point.x), Int32(point.y)) }
        }
        guard let result = zinnia_recognizer_classify(recogniser.pointer, character, most) else { return [] }
        defer { zinnia_result_destroy(result) }
        return (0..<zinnia_result_size(result)).compactMap { place in
            zinnia_result_value(result, place).map { (String(cString: $0), zinnia_result_score(result, place)) }
        }
    }

    private static func open(_ model: String) -> Recogniser? {
        guard let pointer = zinnia_recognizer_new() else { return nil }
        if zinnia_recognizer_open(pointer, model) != 0 { return Recogniser(pointer: pointer) }
        zinnia_recognizer_destroy(pointer)
        return nil
    }
}
