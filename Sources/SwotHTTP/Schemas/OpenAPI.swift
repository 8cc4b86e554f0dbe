import SwotRules

/// The OpenAPI 3.1 document for a set of routes.
public struct OpenAPI {
    private var named: [(key: String, value: JSON)] = []

    public static func document(title: String, version: String, cookie: String, routes: [Route]) -> JSON {
        var writer = OpenAPI()
        var paths: [(key: String, value: JSON)] = []
        for route in routes {
            let path =
                "/" + route.segments.map { $0.first == ":" ? "{\($0.dropFirst())}" : String($0) }.joined(separator: "/")
            let operation = JSON.object([(route.method.lowercased(), writer.operation(route))])
            if let index = paths.firstIndex(where: { $0.key == path }) {
                paths[index].value = paths[index].value.adding(operation)
            } else {
                paths.append((path, operation))
            }
        }
        let schemes: JSON = [
            "bearer": ["type": "http", "scheme": "bearer"],
            "cookie": ["type": "apiKey", "in": "cookie", "name": cookie.json],
        ]
        let audiences: JSON = [
            ["name": "programs", "description": "These keep working from release to release."],
            ["name": "app", "description": "These are the web app's own, and may change in any release."],
        ]
        return [
            "openapi": "3.1.0", "info": ["title": title.json, "version": version.json],
            "security": [["bearer": []], ["cookie": []]], "tags": audiences, "paths": .object(paths),
            "components": ["securitySchemes": schemes, "schemas": .object(writer.named)],
        ]
    }

    private mutating func operation(_ route: Route) -> JSON {
        var parameters: [JSON] = route.segments.filter { $0.first == ":" }.map {
            [
                "name": String($0.dropFirst()).json, "in": "path", "required": .bool(true),
                "schema": describe($0 == ":id" ? .uuid : .string),
            ]
        }
        parameters += route.query.map { name, meaning -> JSON in
            ["name": name.json, "in": "query", "description": meaning.json, "schema": describe(.string)]
        }
        let success = JSON.fields(["description": "It worked.", "content": content(route.reply, as: route.replyType)])
        let failure: JSON = [
            "description": "What went wrong, and what to do.",
            "content": content(Problem.schema, as: "application/problem+json"),
        ]
        let body = content(route.body, as: route.bodyType)
        let requestBody: JSON = ["required": .bool(true), "content": body]
        return .fields([
            "summary": route.summary.json, "tags": [route.isForPrograms ? "programs" : "app"],
            "security": route.isPublic ? .array([]) : .null,
            "parameters": parameters.isEmpty ? .null : .array(parameters),
            "requestBody": body.isNull ? .null : requestBody,
            "responses": .object([(String(route.status), success), ("default", failure)]),
        ])
    }

    private mutating func content(_ schema: Schema?, as type: String) -> JSON {
        switch schema {
        case nil, .nothing: .null
        case .some(let schema): .object([(type, .fields(["schema": describe(schema)]))])
        }
    }

    private mutating func describe(_ schema: Schema) -> JSON {
        switch schema {
        case .string: return ["type": "string"]
        case .integer: return ["type": "integer"]
        case .bytes: return ["type": "string", "format": "binary"]
        case .boolean: return ["type": "boolean"]
        case .uuid: return ["type": "string", "format": "uuid"]
        case .time: return ["type": "string", "format": "date-time"]
        case .oneOf(let names): return ["type": "string", "enum": names.json]
        case .list(let item): return ["type": "array", "items": describe(item)]
        case .optional(let inner): return ["anyOf": [describe(inner), ["type": "null"]]]
        case .anything, .nothing, .undescribed: return [:]
        case .object(let name, let members):
            if !named.contains(where: { $0.key == name }) {
                let properties = JSON.object(members.map { ($0.name, describe($0.schema)) })
                let required = members.filter { !$0.schema.isOptional }.map(\.name)
                named.append((name, ["type": "object", "properties": properties, "required": required.json]))
            }
            return ["$ref": "#/components/schemas/\(name)".json]
        }
    }
}
