extension API {
    static var groups: [Endpoint] { [] }
}
