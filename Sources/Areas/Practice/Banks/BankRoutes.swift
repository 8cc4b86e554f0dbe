import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct BankTitle: Decodable, RequestBody {
    let title: String
}

private struct Publication: Decodable, RequestBody {
    let isPublished: Bool
}

extension API {
    static var banks: [Endpoint] { ownBanks + publishedBanks + bankQuestions + bankFiles + questionPictures }

    private static var ownBanks: [Endpoint] {
        [
            Endpoint("GET", "banks", "List your question banks, with their topics") { call, learner in
                Page(all: try await call.store.read { try $0.banks(of: learner.id) })
            },

            Endpoint("POST", "banks", "Start an empty question bank", takes: BankTitle.self) { call, learner in
                try await call.store.write { db in
                    try db.bank(db.addBank(titled: call.body.title, for: learner.id, at: call.now), ownedBy: learner.id)
                }
            }.creating,

            Endpoint("GET", "banks/:id", "Read one of your banks") { call, learner in
                let id = try call.request.id(Bank.self)
                return try await call.store.read { try $0.bank(id, ownedBy: learner.id) }
            },

            Endpoint("PATCH", "banks/:id", "Rename a bank", takes: BankTitle.self) { call, learner in
                let id = try call.request.id(Bank.self)
                return try await call.store.write { db in
                    try db.change(id, ownedBy: learner.id, at: call.now)
                    try db.rename(id, to: call.body.title)
                    return try db.bank(id, ownedBy: learner.id)
                }
            },

            Endpoint("DELETE", "banks/:id", "Delete a bank. Papers that were set from it keep their questions") {
                call, learner in
                let id = try call.request.id(Bank.self)
                let chore = Chore(kind: .bank, subject: id.description)
                let pictures = try await call.store.write { db in
                    try db.change(id, ownedBy: learner.id, at: call.now)
                    let pictures = try db.pictures(in: id)
                    try db.setPublished(false, id)
                    try db.begin(chore)
                    return pictures
                }
                try await call.services.wait(for: chore)
                try await call.store.write { try $0.sweepPictures(of: learner.id, at: call.now, including: pictures) }
                return Nothing()
            },

            Endpoint(
                "PUT", "banks/:id/publication", "Put a bank in everyone's Practice, or take it out (operator)",
                takes: Publication.self
            ) { call, learner in
                let id = try call.request.id(Bank.self)
                return try await call.store.write { db in
                    try db.change(id, ownedBy: learner.id, at: call.now)
                    if call.body.isPublished { try db.require(.operator, of: learner) }
                    try db.setPublished(call.body.isPublished, id)
                    return try db.bank(id, ownedBy: learner.id)
                }
            },
        ]
    }

    private static var publishedBanks: [Endpoint] {
        [
            .open("GET", "published-banks", "List the banks in everyone's Practice") { call in
                Page(all: try await call.store.read { try $0.publishedBanks().filter { $0.count > 0 } })
            },

            .open("GET", "published-banks/:id", "Read a published bank whole, with its answers") { call in
                let id = try call.request.id(Bank.self)
                return try await call.store.read { db in
                    try db.publishedBank(id)
                }
            },
        ]
    }
}
