import CommunityArea
import SchoolArea
import SwotCore
import SwotRules
import SwotStore

/// A server full of made-up people, who have used it for four weeks.
///
/// They act through the routes and the device's rules, as anyone does, so the demo holds nothing that real use could not.
package enum Demo {
    /// Someone to sign in as.
    package struct Login: Sendable {
        package let username: String
        package let name: String
        package let about: String
    }

    package static let password = "Woodland-1"
    package static let logins = [pupil, tutor, parent, student, `operator`]

    static let pupil = Login(username: "pupil", name: "Olive Otter", about: "is 10, and preparing for the 11+")
    static let tutor = Login(username: "tutor", name: "Ms Badger", about: "teaches Olive's class")
    static let parent = Login(username: "parent", name: "Oscar Otter", about: "is Olive's father")
    static let student = Login(username: "student", name: "Sam Stoat", about: "is 20, with an exam coming")
    static let `operator` = Login(username: "operator", name: "Orla Owl", about: "runs the server")

    static let town = "Exampleton"
    /// Links that are made during the story are never shown.
    static let origin = "https://swot.example"
    private static let days = 28

    /// The operator's password is no secret, so nothing that is set on their page may make the server call out.
    private static var sealed: Configuration {
        let refusal = Wire.Failure(description: "The demo calls no other server.", isFinal: true)
        var configuration = Configuration()
        configuration.wire = Wire(fetch: { _ in throw refusal }, mail: { _, _ in throw refusal })
        return configuration
    }

    /// Fills an empty database, and gives its server, which is not yet listening.
    package static func server(on database: Database, upkeep: Upkeep) async throws -> Server {
        let clock = StoryClock()
        clock.begin(daysAgo: days)
        let server = try await Server(
            database: database, clock: Clock { clock.now }, configuration: sealed, upkeep: upkeep)
        let cast = try await Cast(on: server, clock: clock)
        let stories: [any Story] = [
            OperatorStory(cast), ClassStory(cast), PupilStory(cast), StudentStory(cast), GroupStory(cast),
        ]
        for daysAgo in (0...days).reversed() {
            try Task.checkCancellation()
            if daysAgo < days { clock.begin(daysAgo: daysAgo) }
            for story in stories { try await story.play(daysAgo: daysAgo) }
            // A server's own rounds begin only when it listens.
            try await server.services.closeOverduePapers()
            try await Librarian(services: server.services).catchUp()
            guard daysAgo == 2 else { continue }
            for reader in cast.leads { try await reader.post("notices/read", ["upTo": clock.now.json]) }
        }
        clock.rejoinThePresent()
        return server
    }
}

/// One thread of what happens in the demo.
protocol Story {
    /// Called for each day in turn, ending with today, which is 0.
    func play(daysAgo: Int) async throws
}
