import SwotRules
import SwotStore

extension Services {
    /// Seconds that a message waits, so that whoever has the chat open reads it and gets no notice.
    private static let timeToRead = 5

    /// Tells those who have not read a chat, once until they do. Doing this apart from sending keeps sending quick.
    func tellOfMessages() async throws {
        let now = clock.now
        let due: [ID<Chat>] = try await store.read {
            try $0.ids("SELECT id FROM chats WHERE untold_at <= \(now.adding(seconds: -Self.timeToRead))")
        }
        for id in due where !Task.isCancelled { try await store.write { try $0.tellOfMessages(in: id, at: now) } }
    }
}

extension Transaction {
    fileprivate func tellOfMessages(in id: ID<Chat>, at now: Instant) throws {
        guard try changes("UPDATE chats SET untold_at = NULL WHERE id = \(id) AND untold_at IS NOT NULL") else {
            return
        }
        let behind: [ID<Account>] = try ids(
            """
            SELECT everyone.account_id FROM (\(participants(in: id))) everyone
            LEFT JOIN chat_readers ON chat_id = \(id) AND chat_readers.account_id = everyone.account_id
            WHERE COALESCE(is_muted + is_told, 0) = 0 AND COALESCE(read_up_to, 0) < (SELECT seq FROM chats WHERE id = \(id))
            """)
        for account in behind {
            let reader = try onlooker(account, at: now)
            guard let chat = try chatIfAny(id, for: reader), try reading(of: chat, by: reader).unread > 0 else {
                continue
            }
            try markRead(chat, upTo: 0, by: account)
            try run("UPDATE chat_readers SET is_told = 1 WHERE chat_id = \(id) AND account_id = \(account)")
            try notify(account, of: chat.notice, at: now)
        }
    }
}

extension Chat {
    /// It never quotes the message, which may be deleted, and which should not show on a locked screen.
    fileprivate var notice: Notice {
        let (sender, text): (ID<Account>?, String) =
            switch subject {
            case .direct(let friend): (friend, "sent you a message.")
            case .group(let own): (nil, "There are new messages in “\(own.group.name)”.")
            case .meetup(let access): (nil, "There are new messages about “\(access.meetup.name)”.")
            }
        return Notice(kind: .message, from: sender, text: text, link: "/chats/\(id)", subject: id.description)
    }
}
