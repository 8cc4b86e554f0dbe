/// The routes as TypeScript, so that the web app cannot drift from the server.
public enum TypeScript {
    /// An interface from `"METHOD /path"` to that route's body and reply.
    public static func declarations(of routes: [Route]) -> String {
        let lines = routes.map { route in
            let (body, reply) = (type(route.body ?? .nothing), type(route.reply ?? .nothing))
            return "  \"\(route.method) \(route.path)\": { body: \(body); reply: \(reply) };"
        }
        return "export interface Routes {\n" + lines.joined(separator: "\n") + "\n}\n"
    }

    /// A type of the same name as an enum, whose values are its cases' own.
    public static func union(of choice: (some CaseIterable & RawRepresentable<String>).Type) -> String {
        alias("\(choice)", for: .names(of: choice))
    }

    public static func alias(_ name: String, for schema: Schema) -> String {
        "export type \(name) = \(type(schema));\n"
    }

    private static func type(_ schema: Schema) -> String {
        switch schema {
        case .string, .uuid, .time: "string"
        case .integer: "number"
        case .bytes: "Blob"
        case .boolean: "boolean"
        case .oneOf(let names): names.map { "\"\($0)\"" }.joined(separator: " | ")
        case .list(let item): "Array<\(type(item))>"
        case .optional(let inner): "\(type(inner)) | null"
        case .anything: "unknown"
        case .nothing: "undefined"
        case .undescribed: "never"
        case .object(_, let members):
            "{ " + members.map { "\($0.name)\($0.schema.isOptional ? "?" : ""): \(type($0.schema)); " }.joined() + "}"
        }
    }
}
