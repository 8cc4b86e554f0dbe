import AccountsArea
import SwotCore
import SwotRules
import SwotStore

extension Services {
    /// Seconds that a message waits, so that whoever has the chat open reads it and gets no notice.
    private static let timeToRead = 5
    /// So many are told in one write, which keeps other learners' answers from waiting.
    private static let toldAtOnce = 50

    /// Tells those who have not read a chat, once until they do. Doing this apart from sending keeps sending quick.
    func tellOfMessages() async throws {
        let now = clock.now
        let due: [ID<Chat>] = try await store.read {
            try $0.ids("SELECT id FROM chats WHERE untold_at <= \(now.adding(seconds: -Self.timeToRead))")
        }
        for id in due { await attempt("The notice of chat \(id)") { try await tellOfMessages(in: id, at: now) } }
    }

    /// Only the messages since the last look are read, and by a reader, so those that are hidden from many cost little.
    private func tellOfMessages(in id: ID<Chat>, at now: Instant) async throws {
        let fresh: (after: Int64, upTo: Int64)? = try await store.write { db in
            let range: (Int64, Int64)? = try db.first(
                "SELECT told_up_to, seq FROM chats WHERE id = \(id) AND untold_at IS NOT NULL"
            ) { (try $0.next(), try $0.next()) }
            try db.run("UPDATE chats SET untold_at = NULL, told_up_to = seq WHERE id = \(id)")
            return range
        }
        guard let fresh else { return }
        let behind: [ID<Account>] = try await store.read { db in
            try db.ids(
                """
                SELECT everyone.account_id FROM (\(db.participants(in: id))) everyone
                LEFT JOIN chat_readers ON chat_id = \(id) AND chat_readers.account_id = everyone.account_id
                WHERE COALESCE(is_muted + is_told, 0) = 0 AND COALESCE(read_up_to, 0) < \(fresh.upTo)
                """)
        }
        for start in stride(from: 0, to: behind.count, by: Self.toldAtOnce) {
            let readers = try await store.read { db in
                try behind[start...].prefix(Self.toldAtOnce).filter {
                    try db.chat(id, withNewsAfter: fresh.after, for: $0, at: now) != nil
                }
            }
            guard !readers.isEmpty else { continue }
            try await store.write { db in
                for account in readers {
                    guard let chat = try db.chat(id, withNewsAfter: fresh.after, for: account, at: now) else {
                        continue
                    }
                    try db.markRead(chat, upTo: 0, by: account)
                    try db.run("UPDATE chat_readers SET is_told = 1 WHERE chat_id = \(id) AND account_id = \(account)")
                    try db.notify(account, of: chat.notice, at: now)
                }
            }
        }
    }
}

extension Transaction {
    /// The chat, if a message after this number is one that the account may read and has not.
    fileprivate func chat(_ id: ID<Chat>, withNewsAfter number: Int64, for account: ID<Account>, at now: Instant) throws
        -> Chat?
    {
        guard try exists("SELECT 1 FROM accounts WHERE id = \(account)") else { return nil }
        let reader = try viewer(account, at: now)
        guard let chat = try chatIfAny(id, for: reader) else { return nil }
        let read: Int64 =
            try value("SELECT read_up_to FROM chat_readers WHERE chat_id = \(id) AND account_id = \(account)") ?? 0
        let hasNews = try exists(
            """
            SELECT 1 FROM messages JOIN accounts ON accounts.id = account_id
            WHERE \(chat.isReadable(by: reader)) AND number > \(max(number, read, chat.seq - Chat.mostScanned))
                AND is_deleted = 0 AND account_id <> \(account) LIMIT 1
            """)
        return hasNews ? chat : nil
    }
}

extension Chat {
    /// It never quotes the message, which may be deleted, and which should not show on a locked screen.
    fileprivate var notice: Notice {
        let (sender, text): (ID<Account>?, Sentence) =
            switch subject {
            case .direct(let friend): (friend, "sent you a message.")
            case .group(let own): (nil, "There are new messages in “\(own.group.name)”.")
            case .meetup(let access): (nil, "There are new messages about “\(access.meetup.name)”.")
            }
        return Notice(kind: .message, from: sender, text: text, link: ScreenLink(.chat, id), subject: id.description)
    }
}
