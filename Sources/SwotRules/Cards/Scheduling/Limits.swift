/// How many more cards each stack may give today. A card counts against its own stack and every stack above it.
struct Limits {
    /// More than any collection holds, and small enough to add up in 32 bits.
    static let none = 10_000_000

    private let tree: StackTree
    /// By place in the tree.
    var left: [Int]

    init(_ tree: StackTree, left: [Int]) { (self.tree, self.left) = (tree, left) }

    func hasRoom(at place: Int) -> Bool {
        var next: Int? = place
        while let place = next {
            guard left[place] > 0 else { return false }
            next = tree.nodes[place].parent
        }
        return true
    }

    mutating func add(_ count: Int, from place: Int) {
        var next: Int? = place
        while let place = next {
            left[place] = min(left[place] + count, Self.none)
            next = tree.nodes[place].parent
        }
    }

    /// Gives a stack another day's worth of new cards, and makes room for them above it and inside it.
    mutating func addHelping(at place: Int) {
        add(tree.nodes[place].stack.newPerDay, from: place)
        for inner in tree.span(at: place).dropFirst() {
            left[inner] = min(left[inner] + tree.nodes[inner].stack.newPerDay, Self.none)
        }
    }
}
