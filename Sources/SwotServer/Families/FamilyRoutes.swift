extension API {
    static var families: [Endpoint] { [] }
}
