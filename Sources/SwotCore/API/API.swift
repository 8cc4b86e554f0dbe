/// Where the routes are. Each feature adds its lists of them in an extension.
package enum API {
    package static let root = "/api/v1/"
    package static let version = "0.1.0"
}
