import FoundationEssentials
import Glibc
import SwotRules
import SwotServer

/// Prints a link with which a learner can choose a new password, for when there is no email to send it to.
struct ResetLinkCommand {
    private static let options: Set = ["--data", "--database", "--public-url"]

    private let username: String
    private let setup: Setup

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, options: Self.options, plainAtMost: 1)
        guard let username = arguments.plain.first else {
            throw UsageError("Write swot reset-link, and then a username.")
        }
        (self.username, setup) = (username, try Setup(arguments, options: Self.options))
    }

    func run() async throws {
        umask(0o077)
        let database = try setup.database()
        if case .sqlite(let path) = database, !FileManager.default.fileExists(atPath: path) {
            throw Invalid("noData", "There is no Swot data in “\(setup.folder)”. Name its folder with --data.")
        }
        let publicURL = try Configuration(setup.variables.filter { $0.key == "SWOT_PUBLIC_URL" }).publicURL
        print(try await Server.resetLink(for: username, in: database, publicURL: publicURL))
    }
}
