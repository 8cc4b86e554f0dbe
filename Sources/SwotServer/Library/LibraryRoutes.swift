extension API {
    static var library: [Endpoint] { [] }
}
