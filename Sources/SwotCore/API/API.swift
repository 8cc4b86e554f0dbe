/// Where the routes are. Each feature adds its lists of them in an extension.
enum API {
    static let root = "/api/v1/"
    static let version = "0.1.0"
}
