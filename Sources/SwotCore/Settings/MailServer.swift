import SwotRules

/// The operator's SMTP server.
package struct MailServer: Sendable {
    let url: String
    package let host: String
    let needsTLS: Bool
    package let sender: String
    let username: String?
    let password: String?

    init?(_ variables: [String: String]) throws {
        guard let text = variables["SWOT_SMTP_URL"] else { return nil }
        let halves = text.pieces(between: "://")
        guard halves.count == 2, ["smtp", "smtps", "smtp+plain"].contains(halves[0]),
            let address = WebAddress("http://" + halves[1])
        else {
            throw Invalid.setting(
                "The SMTP URL is like smtp://mail.example.org:587 or smtps://mail.example.org. Give any sign-in as SWOT_SMTP_USERNAME and SWOT_SMTP_PASSWORD."
            )
        }
        guard let sender = try? SignUpRules.email(variables["SWOT_MAIL_FROM"]) else {
            throw Invalid.setting("Mail needs --mail-from, a bare address such as swot@example.org.")
        }
        (url, host) = ((halves[0] == "smtps" ? "smtps://" : "smtp://") + halves[1], address.host)
        needsTLS = halves[0] != "smtp+plain" && !WebAddress.isLoopback(host)
        (self.sender, username, password) = (sender, variables["SWOT_SMTP_USERNAME"], variables["SWOT_SMTP_PASSWORD"])
    }
}
