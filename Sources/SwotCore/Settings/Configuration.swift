import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// What the operator has connected the server to. With none of it, the server calls nobody.
public struct Configuration: Sendable {
    /// Where learners reach the server. Links are made from this, never from a request's `Host`, which can be forged.
    public private(set) var publicURL: String?
    private(set) var variables: [String: String] = [:]
    var mail: MailServer?
    var providers: [Provider] = []
    var pushHosts: PushHosts?
    var wire = Wire.curl

    public init() {}

    /// Reads settings that are named as the environment variables are, such as `SWOT_PUBLIC_URL`.
    public init(_ variables: [String: String]) throws {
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

    func link(to path: String) -> String { (publicURL ?? "") + path }
}

extension Invalid {
    static func setting(_ message: String) -> Invalid { Invalid("badSetting", message) }
}
