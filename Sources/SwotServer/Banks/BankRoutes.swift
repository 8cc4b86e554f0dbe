extension API {
    static var banks: [Endpoint] { [] }
}
