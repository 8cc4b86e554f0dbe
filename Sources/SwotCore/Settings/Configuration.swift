import SwotRules

/// What the operator has connected the server to. With none of it, the server calls nobody.
package struct Configuration: Sendable {
    /// Where learners reach the server. Links are made from this, never from a request's `Host`, which can be forged.
    package private(set) var publicURL: String?
    package private(set) var variables: [String: String] = [:]
    package var mail: MailServer?
    package var providers: [Provider] = []
    package var pushHosts: PushHosts?
    package var wire = Wire.curl

    package init() {}

    /// Reads settings that are named as the environment variables are, such as `SWOT_PUBLIC_URL`.
    package init(_ variables: [String: String]) throws {
        let variables = variables.filter { !$0.value.isEmpty }
        self.variables = variables
        if let text = variables["SWOT_PUBLIC_URL"] {
            guard let address = WebAddress(text), text.pieces(between: "/").dropFirst(3).allSatisfy(\.isEmpty) else {
                throw Invalid.setting("The public URL is a site with no path, such as https://swot.example.org.")
            }
            publicURL = address.origin
        }
        mail = try MailServer(variables)
        providers = try Provider.all(in: variables)
        pushHosts = try variables["SWOT_PUSH_HOSTS"].map(PushHosts.init)
        guard publicURL != nil || mail == nil && providers.isEmpty && pushHosts == nil else {
            throw Invalid.setting("Mail, push and sign-in providers need --public-url, the address that learners use.")
        }
    }

    package func link(to path: String) -> String { (publicURL ?? "") + path }

    package func link(to screen: ScreenLink) -> String { link(to: screen.path) }
}

extension Invalid {
    static func setting(_ words: Sentence) -> Invalid { Invalid(.badSetting, words) }
}
