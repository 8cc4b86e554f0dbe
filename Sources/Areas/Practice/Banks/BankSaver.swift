import SwotCore
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

struct ImportedBank: Codable, Reply {
    let id: ID<Bank>
    let new: Int
    let changed: Int
    let same: Int
    let removed: Int
    let skipped: Int
}

/// Stores a file of questions. All of it is planned and checked first, and it is then written a slice at a time.
struct BankSaver: Sendable {
    struct Wish {
        /// Without one, a bank is made.
        let bank: ID<Bank>?
        let title: String
        let removesOthers: Bool
    }

    private enum Step {
        case picture(MediaFile, id: String)
        case removal(ID<BankQuestion>)
        case change(StoredQuestion)
        case additions([StoredQuestion], after: Int)
    }

    private static let overtaken = Problem(
        409, .bankChanged, "The bank was changed while this file was being saved. Import it again to finish.")

    private let wish: Wish
    private let account: ID<Account>
    private let store: Store
    private let now: Instant
    private let version: Int
    private let steps: [Step]
    private let counts: (new: Int, changed: Int, same: Int, removed: Int, skipped: Int)

    init(_ source: BankImport, _ wish: Wish, for account: ID<Account>, in store: Store, at now: Instant) async throws {
        (self.wish, self.account, self.store, self.now) = (wish, account, store, now)
        let (held, last) = try await store.readAtLength { db in
            (
                try source.held(in: wish.bank, by: account, db),
                try db.value("SELECT COALESCE(MAX(position), 0) FROM bank_questions WHERE bank_id = \(wish.bank)") ?? 0
            )
        }
        version = held.version
        (steps, counts) = try await Lane.imports.run {
            var (ids, steps, fresh) = (held.pictures, [Step](), [String: String]())
            for (name, file) in source.pictures where ids[name] == nil {
                let id = fresh[file.hash] ?? ID<QuestionPicture>.new().description
                if fresh.updateValue(id, forKey: file.hash) == nil { steps.append(.picture(file, id: id)) }
                ids[name] = id
            }
            let plan = try source.plan(for: held.questions, ids: ids)
            let removed = wish.removesOthers ? plan.others : []
            try Bank.checkCount(held.questions.count - removed.count + plan.count(.new))
            steps += removed.map(Step.removal)
            var added: [StoredQuestion] = []
            for (step, entry) in zip(plan.steps, source.file.entries) where step.change != .same {
                let row = StoredQuestion(step.question, id: step.id ?? .new(), label: entry.label)
                if step.change == .new { added.append(row) } else { steps.append(.change(row)) }
            }
            steps += stride(from: 0, to: added.count, by: Slice.step).map {
                .additions(Array(added[$0...].prefix(Slice.step)), after: last + $0)
            }
            return (
                steps, (added.count, plan.count(.changed), plan.count(.same), removed.count, source.file.faults.count)
            )
        }
    }

    func save() async throws -> ImportedBank {
        let (id, shown, first) = try await store.write { db in
            let id = try wish.bank ?? db.addBank(titled: wish.title, for: account, at: now)
            let bytes = steps.reduce(0) { if case .picture(let file, _) = $1 { $0 + file.bytes.count } else { $0 } }
            if bytes > 0 { try db.checkRoomForPictures(of: account, adding: bytes) }
            return (id, try db.pictures(in: id), try saveSome(from: 0, to: id, version: version, db))
        }
        var (next, latest) = (first, version + 1)
        while next < steps.count {
            next = try await store.write { [next, latest] in try saveSome(from: next, to: id, version: latest, $0) }
            latest += 1
        }
        try await store.write { try $0.sweepPictures(of: account, at: now, including: shown) }
        return ImportedBank(
            id: id, new: counts.new, changed: counts.changed, same: counts.same, removed: counts.removed,
            skipped: counts.skipped)
    }

    /// Gives the step to go on from.
    private func saveSome(from start: Int, to bank: ID<Bank>, version: Int, _ db: Transaction) throws -> Int {
        try db.change(bank, ownedBy: account, at: now)
        guard try db.value("SELECT version FROM banks WHERE id = \(bank)") == version + 1 else { throw Self.overtaken }
        for place in start..<steps.count {
            guard !db.slice.isUsedUp else { return place }
            switch steps[place] {
            case .picture(let file, let id):
                guard try db.add(file, asPictureOf: account, id: id, at: now).description == id else {
                    throw Self.overtaken
                }
                db.slice.use(rows: 1, bytes: file.bytes.count)
            case .removal(let id):
                try db.run("DELETE FROM bank_questions WHERE id = \(id)")
                db.slice.use(rows: 1)
            case .change(let row):
                try db.replace(with: row)
                db.slice.use(rows: 1, bytes: row.body.utf8.count)
            case .additions(let rows, let last):
                try db.insert(rows, into: bank, ownedBy: account, after: last)
                db.slice.use(rows: rows.count)
            }
        }
        return steps.count
    }
}
