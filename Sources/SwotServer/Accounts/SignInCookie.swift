import SwotHTTP

/// A reply that also sets or clears the browser's sign-in cookie.
struct WithCookie<Inner: Reply>: Reply {
    static var schema: Schema { Inner.schema }

    let inner: Inner
    let cookie: SignInCookie?

    func response() throws -> Response {
        var response = try inner.response()
        if let cookie { response.headers.append(("Set-Cookie", cookie.header)) }
        return response
    }
}

struct SignInCookie {
    static let name = "swot_sign_in"

    let header: String

    /// A sign-in that does not stay gets a cookie that ends with the browser. An empty token clears it.
    init(token: String, staying: Bool, for request: Request) {
        var header = "\(Self.name)=\(token); Path=/; HttpOnly; SameSite=Lax"
        if token.isEmpty || staying { header += "; Max-Age=\(token.isEmpty ? 0 : SignInLength.seconds(staying: true))" }
        let isSecure =
            request.header("x-forwarded-proto") == "https" || request.header("origin")?.hasPrefix("https:") == true
        self.header = isSecure ? header + "; Secure" : header
    }
}
