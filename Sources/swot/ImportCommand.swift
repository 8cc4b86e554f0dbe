import SwotFormats
import SwotRules

/// Shows what a file would import. Tables are read with the same rules as in the app.
struct ImportCommand {
    private let path: String
    private let wantsJSON: Bool

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--dry-run", "--json"], plainAtMost: 1)
        guard let path = arguments.plain.first else { throw UsageError("Name the file to read.") }
        guard arguments.has("--dry-run") else {
            throw UsageError("Add --dry-run to check a file here. To keep its cards, import it in the app.")
        }
        (self.path, wantsJSON) = (path, arguments.has("--json"))
    }

    func run() throws {
        if try QuestionImport.show(path, asJSON: wantsJSON) { return }
        let file = try CardFile.read(path)
        let reviews = file.cards.reduce(0) { $0 + $1.reviews.count }
        guard wantsJSON else {
            for card in file.cards {
                print("\(Self.side(card.text.front, card.frontMedia)) → \(Self.side(card.text.back, card.backMedia))")
            }
            for warning in file.warnings { print("Note: \(warning)") }
            let extras = file.format == "anki" ? " Media files: \(file.media.count). Reviews: \(reviews)." : ""
            return print("Cards: \(file.cards.count).\(extras) Nothing was stored.")
        }
        let report: JSON = [
            "format": file.format.json, "cards": .array(file.cards.map { .encoded(Self.json($0).text) }),
            "questions": [], "media": file.media.count.json, "reviews": reviews.json, "warnings": file.warnings.json,
        ]
        print(report.text)
    }

    private static func side(_ text: String, _ media: [String]) -> String {
        media.isEmpty ? text.debugDescription : "\(text.debugDescription) \(media)"
    }

    private static func json(_ card: CardFile.Card) -> JSON {
        let reviews = card.reviews.map { JSON.fields(["at": $0.time.json, "rating": $0.rating.json]) }
        return card.text.json.adding(
            .fields([
                "stack": card.stack.json, "guid": (card.origin?.guid).json, "ordinal": (card.origin?.ordinal).json,
                "frontMedia": card.frontMedia.isEmpty ? .null : card.frontMedia.json,
                "backMedia": card.backMedia.isEmpty ? .null : card.backMedia.json,
                "suspended": card.isSuspended ? true.json : .null,
                "reviews": reviews.isEmpty ? .null : .array(reviews),
            ]))
    }
}
