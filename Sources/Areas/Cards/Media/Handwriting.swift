import CZinnia
import SwotCore
import Synchronization

/// Reads a drawn Chinese character with zinnia. The model is opened when it is first needed.
final class Handwriting: Service {
    private struct Recogniser: @unchecked Sendable {
        let pointer: OpaquePointer
    }

    private static let most = 12

    private let model: String
    private let recogniser = Mutex<Recogniser?>(nil)

    /// The default is where Debian's tegaki-zinnia-simplified-chinese puts its model.
    init(for services: Services) {
        model =
            services.connections.given.variables["SWOT_HANDWRITING_MODEL"]
            ?? "/usr/share/tegaki/models/zinnia/handwriting-zh_CN.model"
    }

    deinit { recogniser.withLock { if let open = $0 { zinnia_recognizer_destroy(open.pointer) } } }

    /// The likeliest characters first, or `nil` when there is no model.
    ///
    /// The model has some common characters, such as 山, 水 and 女, in an order of strokes that nobody is taught. Reading
    /// the strokes again from the top left finds most of those, and forgives a beginner's order too.
    func candidates(for drawing: Strokes) -> [String]? {
        let drawn = drawing.tidied
        let fromTopLeft = drawn.sorted { $0[0].sum() < $1[0].sum() }
        return recogniser.withLock { recogniser in
            recogniser = recogniser ?? open()
            guard let open = recogniser else { return nil }
            let first = Self.read(drawn, with: open)
            let second = fromTopLeft == drawn ? [] : Self.read(fromTopLeft, with: open)
            var seen = Set<String>()
            return Array((first.prefix(6) + second + first).filter { seen.insert($0).inserted }.prefix(Self.most))
        }
    }

    private static func read(_ strokes: [[Strokes.Point]], with recogniser: Recogniser) -> [String] {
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
            zinnia_result_value(result, place).map { String(cString: $0) }
        }
    }

    private func open() -> Recogniser? {
        guard let pointer = zinnia_recognizer_new() else { return nil }
        if zinnia_recognizer_open(pointer, model) != 0 { return Recogniser(pointer: pointer) }
        zinnia_recognizer_destroy(pointer)
        return nil
    }
}
