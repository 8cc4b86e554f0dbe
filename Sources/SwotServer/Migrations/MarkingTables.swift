import SwotRules
import SwotStore

extension Migration {
    static let marking = Migration("sittings and corrected marks") { db in
        // A paper that is sat again takes the next `sitting_number`, from the time `sitting_from`. `extra_percent` is
        // the extra time that the sitting was given, and `secret_entered` the marks that the pupil's history holds.
        let statements: [SQL] = [
            "ALTER TABLE class_work ADD COLUMN sitting_number BIGINT NOT NULL DEFAULT 1",
            "ALTER TABLE class_work ADD COLUMN sitting_from BIGINT",
            "ALTER TABLE class_work ADD COLUMN extra_percent BIGINT NOT NULL DEFAULT 0",
            "ALTER TABLE class_work ADD COLUMN secret_entered TEXT NOT NULL DEFAULT ''",
            // Answers that a pupil has been shown are not taken away when someone else joins the class.
            "ALTER TABLE class_work ADD COLUMN was_shown BIGINT NOT NULL DEFAULT 0",
            """
            UPDATE class_work SET was_shown = 1 WHERE finished_at IS NOT NULL
                AND assignment_id IN (SELECT id FROM assignments WHERE answers_shown = 'handIn')
            """,
            "UPDATE class_work SET secret_entered = secret_marks WHERE score IS NOT NULL AND awaits_release = 0",
            """
            UPDATE class_work SET extra_percent = COALESCE((
                SELECT percent FROM extra_time e JOIN assignments a ON a.class_id = e.class_id
                WHERE a.id = class_work.assignment_id AND e.account_id = class_work.account_id), 0)
            WHERE active_at IS NOT NULL
            """,
        ]
        for statement in statements { try db.run(statement) }
        try db.shuffleQuestionsWithNoOrder()
    }
}

extension Transaction {
    /// A stored question does not say what file it came from. A topic whose right option always stands first came from
    /// one with no order, and would give its answers away.
    fileprivate func shuffleQuestionsWithNoOrder() throws {
        for bank in try all("SELECT id FROM banks", { try $0.next(String.self) }) {
            let rows: [(id: String, topic: String, body: JSON)] = try all(
                "SELECT id, topic, body FROM bank_questions WHERE bank_id = \(bank)"
            ) { (try $0.next(), try $0.next(), try $0.nextJSON()) }
            let choices = rows.filter { $0.body["answer"]["format"].text == "\"single\"" }
            func isFirst(_ row: (id: String, topic: String, body: JSON)) -> Bool {
                row.body["answer"]["correct"].text == "0"
            }
            let topics = Dictionary(grouping: choices, by: \.topic).values.filter {
                $0.count >= 3 && $0.allSatisfy(isFirst)
            }
            let unordered = choices.allSatisfy(isFirst) ? choices : Array(topics.joined())
            for row in unordered {
                try run(
                    "UPDATE bank_questions SET body = \(row.body.adding(["shuffle": true.json]).text) WHERE id = \(row.id)"
                )
            }
            if !unordered.isEmpty { try run("UPDATE banks SET version = version + 1 WHERE id = \(bank)") }
        }
    }
}
