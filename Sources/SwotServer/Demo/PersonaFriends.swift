import CommunityArea
import SwotRules

extension Persona {
    /// By swapping a code, which is the one way that is open at any age.
    func befriend(_ other: Persona) async throws {
        let code = try await other.post("friend-code", ["origin": Demo.origin.json])["code"]
        try await post("friend-code/use", ["code": code])
        try await other.post("friend-requests/\(id)/accept")
    }

    func challenge(_ friend: Persona, _ mode: ChallengeMode, to measure: Measure, isTakenUp: Bool = true) async throws {
        let id = try await make("challenges", ["mode": mode.json, "measure": measure.json, "friend": friend.id.json])
        if isTakenUp { try await friend.post("challenges/\(id)/accept") }
    }

    /// Cheers some of their friends' latest news.
    func cheer() async throws {
        let feed = try await send("GET", "feed", query: [("limit", "6")], bytes: [])
        for entry in try feed.read("items", as: [JSON].self) {
            guard try !entry.read("isYou", as: Bool.self), chance(60) else { continue }
            try await put("feed/\(try entry.read("id", as: String.self))/cheer")
        }
    }

    /// Gives the message's id.
    @discardableResult
    func say(_ text: String, in chat: String, with attached: JSON = [:]) async throws -> String {
        pause(20...90)
        let message: JSON = ["id": ID<Message> { dice.next() }.json, "text": text.json]
        return try await make("chats/\(chat)/messages", message.adding(attached))
    }

    func announce(_ text: String, to group: String) async throws {
        try await post("groups/\(group)/announcements", ["text": text.json])
    }
}
