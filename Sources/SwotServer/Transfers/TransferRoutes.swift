extension API {
    static var transfers: [Endpoint] { [] }
}
