import SwotRules
import Testing

@testable import SwotCore

struct HandwritingTests {
    private static let characters: [(String, [[Int]])] = [
        ("十", [[100, 450, 900, 440], [500, 80, 500, 920]]),
        ("人", [[500, 100, 470, 450, 330, 720, 100, 900], [490, 400, 650, 700, 900, 900]]),
        ("山", [[500, 100, 500, 800], [180, 400, 180, 820, 820, 790], [820, 380, 820, 880]]),
        ("女", [[430, 80, 280, 580, 780, 900], [680, 380, 550, 700, 180, 910], [80, 380, 920, 360]]),
        ("中", [[180, 300, 210, 620], [180, 300, 820, 290, 790, 600], [210, 590, 790, 580], [500, 60, 500, 950]]),
        (
            "火",
            [
                [200, 330, 300, 510], [760, 280, 600, 470], [490, 100, 480, 500, 380, 740, 130, 900],
                [510, 520, 680, 760, 920, 890],
            ]
        ),
        (
            "过",
            [
                [400, 330, 900, 290], [700, 80, 730, 640, 700, 700, 590, 660], [470, 440, 550, 530],
                [200, 150, 300, 240], [90, 440, 270, 410, 240, 540, 290, 720], [80, 770, 290, 740, 720, 880, 950, 840],
            ]
        ),
    ]

    @Test func aCharacterIsReadWhereverAndHoweverSmallItIsDrawn() async throws {
        let visitor = try await School(on: .sqlite).visitor
        for (character, strokes) in Self.characters {
            for drawn in [strokes, strokes.map { $0.map { 600 + $0 / 4 } }] {
                let likely: [String] = try await visitor.post("handwriting", ["strokes": drawn.json]).json.read(
                    "characters")
                #expect(likely.contains(character), "\(likely)")
                #expect(likely.joined().unicodeScalars.allSatisfy { $0.properties.isIdeographic }, "\(likely)")
            }
        }
    }

    @Test func aDotOrAScribbleDoesNoHarm() async throws {
        let visitor = try await School(on: .sqlite).visitor
        let zigzag = (0..<400).flatMap { [$0 * 2, $0.isMultiple(of: 2) ? $0 : 1000 - $0] }
        for strokes in [[[5, 5]], [zigzag], [[Int]](repeating: [0, 0, 1000, 1000], count: 64)] {
            #expect(try await visitor.post("handwriting", ["strokes": strokes.json]).status == 200)
        }
        for strokes: [[Int]] in [[], [[]], [[1, 2, 3]], [[0, 1001]], [[-1, 0]]] {
            #expect(try await visitor.post("handwriting", ["strokes": strokes.json]).code == "badStrokes")
        }
    }

    @Test func aServerWithNoModelSaysSo() async throws {
        let school = try await School(
            on: .sqlite, configuration: Configuration(["SWOT_HANDWRITING_MODEL": "/no/model"]))
        #expect(try await school.visitor.post("handwriting", ["strokes": [[1, 1, 9, 9]].json]).code == "noHandwriting")
    }
}
