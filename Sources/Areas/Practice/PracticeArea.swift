import SwotCore

extension Area {
    /// Generated questions, their flags, the papers that were sat, and banks of written ones.
    package static var practice: Area {
        Area(
            features: [
                "Generated": [],
                "Flags": ["flags"],
                "Papers": ["paper_questions"],
                "Banks": ["banks", "bank_questions", "question_pictures"],
            ],
            routes: [API.flags, API.papers, API.banks],
            chores: [.bank])
    }
}
