import Glibc
import SwotRules
import SwotServer

@main
enum Swot {
    static let help = """
        Swot is a study app that works offline.

        swot serve [--data DIR] [--listen HOST:PORT] [--database URL] [--no-rate-limits]
            Serve the app. The defaults are ./data and 127.0.0.1:8080.
            --database postgresql://… keeps the data in PostgreSQL, not in SQLite.
            [--public-url URL] [--smtp-url URL] [--smtp-username NAME] [--mail-from ADDRESS] [--push-hosts LIST]
            [--oidc-issuer URL] [--oidc-client-id ID] [--oidc-name NAME] set up mail, push and a sign-in provider.
            Each option is also a variable, such as SWOT_SMTP_URL. Secrets are only variables: SWOT_SMTP_PASSWORD
            and SWOT_OIDC_CLIENT_SECRET.
        swot reset-link USERNAME [--data DIR] [--database URL] [--public-url URL]
            Print a link for choosing a new password. It works once, for a day. The server may be running.
        swot import FILE --dry-run [--json]
            Show the cards in a CSV, TSV or text file, an .xlsx or .ods workbook, or an Anki package.
            Nothing is stored.
        swot fit REVLOG.csv [--day-starts HH:MM] [--json]
            Fit FSRS-6 to a log of reviews. Days start at 00:00 UTC unless another time in UTC is given.
        swot generate --list [--json]
        swot generate TYPE [--seed N] [--count N] [--difficulty easy|medium|hard] [--json]
            List the types of 11+ question, or print some.
        swot course check PATH [--json]
            Name every fault in a course's folder or zip. --json prints the course as it was read.
        swot course add PATH [--data DIR] [--database URL]
            Add a course, or update the one with its id. The server may be running.
        swot types
            Print the API's routes as TypeScript.
        swot --version
        """

    static func main() async {
        let words = Array(CommandLine.arguments.dropFirst())
        let rest = Array(words.dropFirst())
        do {
            switch words.first {
            case _ where words.contains("--help"), "help", "-h", nil: print(help)
            case "serve": try await ServeCommand(rest).run()
            case "reset-link": try await ResetLinkCommand(rest).run()
            case "import": try ImportCommand(rest).run()
            case "fit": try FitCommand(rest).run()
            case "generate": try GenerateCommand(rest).run()
            case "course": try await CourseCommand(rest).run()
            case "types": print(Server.typeScript, terminator: "")
            case "--version": print("swot \(Server.version)")
            case .some(let word): throw UsageError("There is no command “\(word)”.")
            }
        } catch let error as UsageError {
            log("swot: \(error.description) See swot --help.")
            exit(2)
        } catch {
            log("swot: \((error as? Invalid)?.message ?? String(describing: error))")
            exit(1)
        }
    }
}
