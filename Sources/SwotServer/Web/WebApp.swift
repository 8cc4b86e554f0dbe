import SwotCore
import SwotHTTP

/// Serves the web app. Every screen's address gets the same page, so that a reload keeps the place.
struct WebApp: Sendable {
    /// Scripts, styles and everything else come from this server alone, and none may be written inline.
    private static let policy = """
        default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; \
        font-src 'self'; media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
        frame-src 'self'; form-action 'self'; frame-ancestors 'none'
        """

    /// An imported card inherits this. It may write anything inline, and can neither fetch nor go anywhere.
    private static let cardPolicy = """
        default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src blob: data:; \
        font-src blob: data:; frame-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'
        """

    private static let types = [
        "html": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8",
        "wasm": "application/wasm", "json": "application/json", "webmanifest": "application/manifest+json",
        "svg": "image/svg+xml", "png": "image/png", "woff": "font/woff", "woff2": "font/woff2",
    ]

    private let files = Dictionary(
        BundledFile.all.filter { !$0.path.hasPrefix("/content/courses/") }.map { ($0.path, $0) }
    ) { first, _ in first }

    func respond(to request: Request) -> Response {
        let isScreen = !request.path.hasPrefix("/api/") && !request.path.contains(".")
        guard request.method == "GET" || request.method == "HEAD",
            let file = files[isScreen ? "/index.html" : request.path]
        else { return Problem.notFound.response }

        // The name of a file under /assets holds a hash of it, so it never changes.
        let tag = "W/\"\(file.hash)\""
        let isCardFrame = file.path.hasPrefix("/assets/card-frame-")
        var headers = [
            ("Cache-Control", file.path.hasPrefix("/assets/") ? "public, max-age=31536000, immutable" : "no-cache"),
            ("ETag", tag), ("Vary", "Accept-Encoding"), ("Referrer-Policy", "same-origin"),
            ("Content-Security-Policy", isCardFrame ? Self.cardPolicy : Self.policy),
        ]
        // Where a browser knows it, this also stops the connections that are opened ahead of any request.
        if isCardFrame { headers.append(("Connection-Allowlist", "()")) }
        if request.header("if-none-match")?.contains(file.hash) == true {
            return Response(status: 304, headers: headers)
        }
        let suffix = String(file.path.split(separator: ".").last ?? "")
        headers.append(("Content-Type", Self.types[suffix] ?? "text/plain; charset=utf-8"))
        guard let packed = file.packed.first(where: { request.accepts(encoding: $0.encoding) }) else {
            return Response(headers: headers, body: .lasting(file.plain))
        }
        return Response(headers: headers + [("Content-Encoding", packed.encoding)], body: .lasting(packed.bytes))
    }
}
