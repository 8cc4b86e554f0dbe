import SwotHTTP
import SwotRules
import SwotStore

private struct ClassSummary: Codable, Reply {
    let id: ID<Group>
    let name: String
    let tutorName: String
    let isTutor: Bool
    let hasChat: Bool
    /// Only the tutor is told.
    let pupilCount: Int?
    /// Whether its code lets people join.
    let isOpen: Bool

    init(_ classroom: Classroom, for learner: Learner) {
        (id, name, tutorName, hasChat) = (classroom.id, classroom.name, classroom.tutorName, classroom.hasChat)
        isTutor = classroom.tutor == learner.id
        pupilCount = isTutor ? classroom.pupilCount : nil
        isOpen = classroom.code != nil
    }
}

private struct NewClass: Decodable, RequestBody {
    let name: String
}

private struct ClassChange: Decodable, RequestBody {
    let name: String?
    let hasChat: Bool?
}

private struct ClassCodeRequest: Decodable, RequestBody {
    /// Where the app is, such as https://swot.example, for the link in the QR code.
    let origin: String
    /// Whether to end the code that there is.
    let isNew: Bool?
}

private struct ClassCode: Codable, Reply {
    let code: String
    let link: String
    let qr: QRCode
}

private struct TypedClassCode: Decodable, RequestBody {
    let code: String
}

extension API {
    static var classes: [Endpoint] {
        classrooms + classCodes + classPupils + setting + sittings + results + resultFiles + liveQuizzes
    }

    private static var classrooms: [Endpoint] {
        [
            Endpoint("GET", "classes", "List the classes that you teach or are in") { call, learner in
                try await call.store.read { db in
                    Page(all: try db.classrooms(of: learner.id).map { ClassSummary($0, for: learner) })
                }
            },

            Endpoint("POST", "classes", "Start a class, as its tutor", takes: NewClass.self) { call, learner in
                try await call.store.write { db in
                    guard try db.ageGroup(of: learner.id, at: call.now) == .adult else {
                        throw Problem(403, "notAdult", "Only an adult can start a class.")
                    }
                    let id = try db.addGroup(kind: .class, name: call.body.name, leader: learner.id, at: call.now)
                    try db.run("INSERT INTO classes (id, tutor_id) VALUES (\(id), \(learner.id))")
                    db.refreshClassScreens(of: [learner.id])
                    return ClassSummary(try db.classroom(id), for: learner)
                }
            }.creating,

            Endpoint("GET", "classes/:id", "Read a class that you teach or are in") { call, learner in
                let id = try call.request.id(Group.self)
                return try await call.store.read { db in
                    guard try db.role(of: learner.id, in: id) != nil else { throw Problem.notFound }
                    return ClassSummary(try db.classroom(id), for: learner)
                }
            },

            Endpoint("PATCH", "classes/:id", "Rename a class, or switch its chat (tutor)", takes: ClassChange.self) {
                call, learner in
                let id = try call.request.id(Group.self)
                return try await call.store.write { db in
                    let classroom = try db.classroom(id, taughtBy: learner)
                    let name = call.body.name ?? classroom.name
                    try db.run("UPDATE groups SET name = \(Group.name.check(name)) WHERE id = \(id)")
                    if let isOn = call.body.hasChat { try db.setChat(isOn: isOn, in: id) }
                    db.refreshClassScreens(of: try db.members(of: id))
                    return ClassSummary(try db.classroom(id), for: learner)
                }
            },

            Endpoint("DELETE", "classes/:id", "Delete a class, with its work and marks (tutor)") { call, learner in
                let id = try call.request.id(Group.self)
                try await call.store.write { db in
                    let classroom = try db.classroom(id, taughtBy: learner)
                    for pupil in try db.pupils(of: classroom) { try db.dismiss(pupil, from: classroom, at: call.now) }
                    try db.deleteGroup(id, at: call.now)
                    db.refreshClassScreens(of: [learner.id])
                }
                return Nothing()
            },
        ]
    }

    private static var classCodes: [Endpoint] {
        [
            Endpoint("POST", "classes/:id/code", "Open a class to its code (tutor)", takes: ClassCodeRequest.self) {
                call, learner in
                let (id, origin) = (try call.request.id(Group.self), try TextLimit.origin.check(call.body.origin))
                let code = try await call.store.write { db in
                    if let code = try db.classroom(id, taughtBy: learner).code, call.body.isNew != true { return code }
                    let code = FriendCode { UInt64.random(in: .min ... .max) }.text
                    try db.run("UPDATE classes SET code = \(code) WHERE id = \(id)")
                    return code
                }
                let link = origin + "/classes/join/" + code
                return ClassCode(code: code, link: link, qr: try QRCode(link))
            },

            Endpoint("DELETE", "classes/:id/code", "Stop anyone else from joining (tutor)") { call, learner in
                let id = try call.request.id(Group.self)
                try await call.store.write { db in
                    _ = try db.classroom(id, taughtBy: learner)
                    try db.run("UPDATE classes SET code = NULL WHERE id = \(id)")
                }
                return Nothing()
            },

            Endpoint("POST", "class-code/check", "See whose class a code is for", takes: TypedClassCode.self) {
                call, learner in
                try await call.tryingCode(as: learner) {
                    try await call.store.read { ClassSummary(try $0.classroom(withCode: call.body.code), for: learner) }
                }
            },

            Endpoint("POST", "class-code/use", "Join a class by its code", takes: TypedClassCode.self) {
                call, learner in
                try await call.tryingCode(as: learner) {
                    try await call.store.write { db in
                        let classroom = try db.classroom(withCode: call.body.code)
                        if try db.role(of: learner.id, in: classroom.id) == nil {
                            try db.requireRoom(for: 1, in: classroom)
                            try db.enrol(learner.id, in: classroom, at: call.now)
                            let joined = Notice(
                                kind: .classWork, from: learner.id, text: "joined “\(classroom.name)”.",
                                link: "/classes/\(classroom.id)/pupils", subject: "\(classroom.id)")
                            try db.notify(classroom.tutor, of: joined, at: call.now)
                        }
                        return ClassSummary(classroom, for: learner)
                    }
                }
            },
        ]
    }
}

extension TextLimit {
    static let origin = TextLimit("The origin", longest: 200)
}

extension Call {
    fileprivate func tryingCode(as learner: Learner, _ work: () async throws -> ClassSummary) async throws
        -> ClassSummary
    {
        let tries: [(RateLimits.Rule, String)] = [
            (.wrongCodes, learner.id.description), (.wrongCodesFromAddress, request.clientAddress),
        ]
        try services.limits.take(tries)
        let found = try await work()
        services.limits.refund(tries)
        return found
    }
}
