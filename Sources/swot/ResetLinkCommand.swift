import Glibc
import SwotCore
import SwotServer

/// Prints a link with which a learner can choose a new password, for when there is no email to send it to.
struct ResetLinkCommand {
    private let arguments: Arguments

    init(_ words: [String]) throws {
        arguments = try Arguments(words, options: ["--data", "--database", "--public-url"], plainAtMost: 1)
        guard arguments.plain.count == 1 else { throw UsageError("Write swot reset-link, and then a username.") }
    }

    func run() async throws {
        umask(0o077)
        let setup = try Setup(arguments)
        let publicURL = try Configuration(setup.variables.filter { $0.key == "SWOT_PUBLIC_URL" }).publicURL
        let database = try setup.readyToOpen(setup.existingDatabase())
        print(try await Server.resetLink(for: arguments.plain[0], in: database, publicURL: publicURL))
    }
}
