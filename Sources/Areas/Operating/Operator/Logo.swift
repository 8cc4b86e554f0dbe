import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// The operator's logo, drawn at each size that an installed app needs.
struct Logo: Sendable {
    static let sides: [Int32] = [192, 512]

    fileprivate var pictures: [Int32: [UInt8]] = [:]

    init(from file: [UInt8]) async throws {
        for side in Self.sides { pictures[side] = try await Portrait.makeIcon(from: file, side: side) }
    }
}

extension Setting {
    fileprivate static let logoVersion = Setting(name: "logo_version")

    fileprivate static func logo(side: Int32) -> Setting { Setting(name: "logo_\(side)") }
}

extension Transaction {
    func setLogo(_ logo: Logo?) throws {
        for side in Logo.sides { try set(.logo(side: side), to: logo?.pictures[side]?.base64URL) }
        try set(.logoVersion, to: logo?.pictures[Logo.sides[0]].map(Portrait.version))
    }

    func logo(side: Int32) throws -> [UInt8]? { try setting(.logo(side: side)).flatMap { [UInt8](base64URL: $0) } }

    func logoAddress(side: Int32 = Logo.sides[0]) throws -> String? {
        try setting(.logoVersion).map { "\(API.root)site/logo?side=\(side)&v=\($0)" }
    }

    /// The web app's own manifest, with the operator's name and logo where they have given them.
    func manifest() throws -> JSON {
        guard let file = BundledFile.all.first(where: { $0.path == "/app.webmanifest" }),
            case .object(let members) = try JSON(parsing: file.text)
        else { throw Problem.notFound }
        let name = try setting(.siteName) ?? ""
        let icons = try Logo.sides.compactMap { side -> JSON? in
            guard let address = try logoAddress(side: side) else { return nil }
            return .fields(["src": address.json, "sizes": "\(side)x\(side)".json, "type": "image/png"])
        }
        return .object(
            members.map { key, value -> (key: String, value: JSON) in
                if key == "name" || key == "short_name", !name.isEmpty { return (key, name.json) }
                return (key, key == "icons" && !icons.isEmpty ? .array(icons) : value)
            })
    }
}
