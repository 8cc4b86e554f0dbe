import SwotCore

extension Area {
    /// Generated questions, their flags, and banks of written ones.
    package static var practice: Area {
        Area(
            features: [
                "Generated": [],
                "Flags": ["flags"],
                "Banks": ["banks", "bank_questions", "question_pictures"],
            ],
            routes: [API.flags, API.banks],
            chores: [.bank])
    }
}
