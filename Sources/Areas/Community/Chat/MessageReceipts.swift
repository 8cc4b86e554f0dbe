import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    /// For the author of a message that has just been sent.
    func withReceipt(_ message: Message, in chat: Chat, for me: Viewer) throws -> Message {
        guard !message.isDeleted else { return message }
        let friend: ID<Account>? = if case .direct(let friend) = chat.subject { friend } else { nil }
        let content = JSON.fields([
            "id": message.id.json, "chat": chat.id.json, "friend": friend.json, "at": message.at.json,
            "text": message.text.json, "link": (message.attachment?.link).json,
            "title": (message.attachment?.title).json, "isPicture": (message.picture != nil).json,
        ])
        var signed = message
        signed.receipt = try receipt(.message, for: content, to: me.id, at: me.now)
        return signed
    }

    /// For anyone who sees that a message is deleted, so that one witness is enough to keep it so.
    func receipt(forDeleting id: ID<Message>) throws -> Receipt {
        try sign(.message, ["id": id.json, "isDeleted": true.json], mark: Ending.message(id).mark)
    }

    /// Puts back a message, or its deletion, that the database has lost. Who may write where is judged as of now.
    func putBack(message receipt: Receipt, for me: Viewer) throws {
        let content = try content(of: receipt, as: .message)
        let id: ID<Message> = try content.read("id")
        if try content.read("isDeleted", or: false) {
            try noteEnding(.message(id))
            return try erase(id)
        }
        guard try redeem(receipt, saying: content, by: me.id, at: me.now), try !hasEnded(.message(id)),
            try !exists("SELECT 1 FROM messages WHERE id = \(id)")
        else { return }
        if try content.read("isPicture") { throw Problem(409, .pictureLost, "Choose the picture and send it again.") }
        // Two friends' chat may be newer than the backup, though their friendship is not.
        let chat =
            try content.read("friend", as: ID<Account>?.self).map { try directChat(with: $0, for: me) }
            ?? chat(content.read("chat"), for: me)
        // The link is only words here. Sending it afresh would share a stack that may since have been made private.
        let attachment = try content.read("link", as: String?.self).map {
            Message.Attachment(link: $0, title: try content.read("title"))
        }
        try append(
            Draft(id: id, text: content.read("text")), attachment, to: chat, by: me, writtenAt: content.read("at"))
    }
}
