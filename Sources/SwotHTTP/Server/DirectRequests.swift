extension HTTPServer {
    /// Answers a request from within this program, which need not be listening. The path has no query.
    package func respond(
        _ method: String, _ path: String, query: [(name: String, value: String)],
        headers: [(name: String, value: String)], body: [UInt8]
    ) async -> Response {
        var request = Request(
            method: method, path: path, peer: "127.0.0.1", body: body, headers: headers, queryItems: query)
        switch router.match(&request).handler {
        case .immediate(let handle): return handle(request)
        case .waiting(let handle): return await router.respond(to: request, with: handle)
        }
    }
}
