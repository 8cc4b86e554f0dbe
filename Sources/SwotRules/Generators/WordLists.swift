/// The vocabulary and passages that word questions draw on.
public struct WordLists: Sendable {
    /// Reads the files of `content/questions`, each named by its path within that folder.
    public init(files: [(name: String, text: String)]) throws(Invalid) {}
}
