extension API {
    static var media: [Endpoint] { [] }
}
