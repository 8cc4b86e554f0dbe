extension API {
    static var classes: [Endpoint] { [] }
}
