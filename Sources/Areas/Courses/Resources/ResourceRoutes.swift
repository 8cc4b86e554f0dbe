import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A link to further reading or help.
private struct Resource: Codable, JSONConvertible {
    let topic: String
    let title: String
    let about: String
    let url: String

    init(json: JSON) throws(Invalid) {
        topic = try TextLimit("The topic", longest: 60).check(json.read("topic"))
        title = try TextLimit("The title", longest: 120).check(json.read("title"))
        about = try TextLimit("The description", longest: 500, isOptional: true).check(json.read("about"))
        url = try TextLimit("The address", longest: 500).check(json.read("url"))
        guard url.hasPrefix("https://") || url.hasPrefix("http://") else {
            throw Invalid(.badAddress, "The address of “\(title)” must begin with https://.")
        }
    }

    var json: JSON { ["topic": topic.json, "title": title.json, "about": about.json, "url": url.json] }
}

private struct Resources: Decodable, RequestBody {
    let items: [Resource]
}

extension Setting {
    fileprivate static let resources = Setting(name: "resources")
}

extension API {
    static var resources: [Endpoint] {
        [
            .open("GET", "resources", "List further reading and help") { call in
                let shipped = BundledFile.all.first { $0.path == "/content/resources.json" }?.text ?? "[]"
                let text = try await call.store.read { try $0.setting(.resources) } ?? shipped
                return Page(all: try [Resource](json: JSON(parsing: text)))
            },

            Endpoint("PUT", "resources", "Replace the list of resources (operator)", takes: Resources.self) {
                call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.set(.resources, to: [Resource](json: call.body.items.json).json.text)
                }
                return Nothing()
            }.taking(upTo: 256 << 10),
        ]
    }
}
