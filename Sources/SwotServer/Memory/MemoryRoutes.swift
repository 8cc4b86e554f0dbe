extension API {
    static var memory: [Endpoint] { [] }
}
