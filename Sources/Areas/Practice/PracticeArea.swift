import SwotCore

extension Area {
    /// Generated questions, how hard they are, their flags, the papers that were sat, and banks of written ones.
    package static var practice: Area {
        Area(
            features: [
                "Generated": [],
                "Ability": [],
                "Flags": ["flags"],
                "Papers": ["paper_questions"],
                "Banks": ["banks", "bank_questions", "question_pictures"],
            ],
            routes: [API.ability, API.flags, API.papers, API.banks],
            jobs: [Job("Difficulties", every: 3600) { try await $0.refineDifficulties() }],
            chores: [.bank])
    }
}
