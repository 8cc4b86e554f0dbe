extension API {
    static var banks: [Endpoint] {
        [
            Endpoint("GET", "banks", "List your question banks, with their topics") { call, learner in
                Page(all: try await call.store.read { try $0.banks(of: learner.id) })
            }
        ]
    }
}
