/// A search that the learner has named. The latest event with a name says what it stands for.
public struct SavedSearch: Equatable, Sendable, JSONReadable, AutoWritable {
    static let most = 200

    let name: String
    /// With nothing here, the name is forgotten.
    let search: String

    /// Reads `name` and `search`.
    public init(json: JSON) throws(Invalid) {
        name = try TextLimit("The name", longest: 100).check(json.read("name"))
        search = try TextLimit("The search", longest: 1000, isOptional: true).check(json.read("search"))
    }
}
