import SwotRules
import Testing

/// The things that parents and tutors do.
extension Pupil {
    static let origin: JSON = ["origin": "https://swot.example"]

    func makeChild(_ name: String, born: String = "2017-01-01") async throws -> Pupil {
        try await signedIn(with: succeed("POST", "family/children", ["name": name.json, "birthDate": born.json]))
    }

    func makePupil(_ name: String, aged age: Int, in classroom: String) async throws -> (pupil: Pupil, card: JSON) {
        let made = try await succeed(
            "POST", "classes/\(classroom)/pupils", Self.origin.adding(["text": name.json, "age": age.json]))
        let card = try made.read("items", as: [JSON].self)[0]["signIn"]
        return (try await signedIn(with: card), card)
    }

    func signedIn(with card: JSON) async throws -> Pupil {
        let reply = try await caller.school.visitor.post("sign-in", card.adding(["sharedDevice": false.json])).json
        return Pupil(
            caller: Caller(school: caller.school, token: try reply.read("token")), id: try reply["account"].read("id"))
    }

    /// With its chat on.
    func startClass(_ name: String = "Year 5") async throws -> (id: String, code: JSON) {
        let id: String = try await succeed("POST", "classes", ["name": name.json]).read("id")
        try await succeed("PATCH", "classes/\(id)", ["hasChat": true.json])
        return (id, ["code": try await succeed("POST", "classes/\(id)/code", Self.origin)["code"]])
    }

    func admit(_ pupil: Pupil, with code: JSON) async throws {
        let id: String = try await pupil.succeed("POST", "class-code/use", code).read("id")
        try await succeed("POST", "groups/\(id)/requests/\(pupil.id)/accept")
    }

    func bringIn(_ friend: Pupil, to group: String) async throws {
        try await succeed("PUT", "groups/\(group)/invitations/\(friend.id)")
        try await friend.succeed("POST", "groups/\(group)/invitation/accept")
    }

    /// The path of the first thing that waits for this parent.
    func approval(for child: Pupil) async throws -> String {
        "family/approvals/"
            + (try await #require(list("family/children/\(child.id)", "waiting").first).read("id", as: String.self))
    }

    func approve(for child: Pupil) async throws { try await succeed("POST", approval(for: child) + "/accept") }

    func setCourse(_ title: String, for classroom: String) async throws {
        try await succeed(
            "POST", "classes/\(classroom)/assignments",
            ["kind": "course", "title": title.json, "subject": "study-skills"])
    }

    /// All that these paths give, as one text.
    func sees(_ paths: String...) async throws -> String {
        var text = ""
        for path in paths { text += try await caller.get(path).json.text }
        return text
    }
}
