/// A learner's live stacks, each inside its parent and with the settings that it inherits.
///
/// A stack whose parent is not here stands at the top. So does the oldest of a circle, which a device sees when its
/// own unsent move meets another's. The server never stores one.
package struct StackTree: Sendable {
    package struct Node: Sendable {
        /// With what it inherits filled in, and the parent that it has in this tree.
        package let stack: Stack
        /// The parent's place in ``nodes``.
        package let parent: Int?
        /// How many stacks it is inside.
        let depth: Int
        /// The place after the last stack that is inside it.
        fileprivate(set) var end = 0
    }

    /// The most levels that a tree has.
    package static let deepest = 20
    /// What stands between the titles in a stack's full name.
    package static var divider: String { "::" }

    /// Each is followed by those inside it. Stacks with one parent are in the order that they were made.
    package private(set) var nodes: [Node] = []
    private var placesByID: [ID<Stack>: Int] = [:]

    package init(_ stacks: [Stack]) {
        let live = stacks.filter { !$0.isDeleted }.ordered { ($0.addedAt, $0.id) < ($1.addedAt, $1.id) }
        for place in live.indices { placesByID[live[place].id] = place }
        let parents = Self.untangled(live.map { $0.parent.flatMap { placesByID[$0] } ?? -1 })
        var children = [[Int]](repeating: [], count: live.count)
        for place in live.indices where parents[place] >= 0 { children[parents[place]].append(place) }
        for place in live.indices where parents[place] < 0 { add(place, of: live, inside: nil, children: children) }
    }

    /// Cuts each circle, and then each chain that is too long. A stack at the top has the parent -1.
    private static func untangled(_ given: [Int]) -> [Int] {
        var parents = given
        for cutsChains in [false, true] {
            for start in parents.indices {
                var (above, depth) = (parents[start], 1)
                while above >= 0, above != start, depth < deepest { (above, depth) = (parents[above], depth + 1) }
                if above == start || cutsChains && above >= 0 { parents[start] = -1 }
            }
        }
        return parents
    }

    private mutating func add(_ index: Int, of live: [Stack], inside parent: Int?, children: [[Int]]) {
        let place = nodes.count
        let stack = live[index].placed(inside: parent.map { nodes[$0].stack })
        nodes.append(Node(stack: stack, parent: parent, depth: parent.map { nodes[$0].depth + 1 } ?? 0))
        placesByID[stack.id] = place
        for child in children[index] { add(child, of: live, inside: place, children: children) }
        nodes[place].end = nodes.count
    }

    package func place(of id: ID<Stack>) -> Int? { placesByID[id] }

    package func stack(_ id: ID<Stack>) -> Stack? { placesByID[id].map { nodes[$0].stack } }

    /// The places of the stacks at the top.
    var tops: [Int] { nodes.indices.filter { nodes[$0].parent == nil } }

    /// The places of a stack and of all that are inside it.
    func span(at place: Int) -> Range<Int> { place..<nodes[place].end }

    /// A stack and all that are inside it, or with no id every stack.
    package func branch(of id: ID<Stack>?) -> [Stack] {
        guard let id else { return nodes.map { $0.stack } }
        return placesByID[id].map { span(at: $0).map { nodes[$0].stack } } ?? []
    }

    /// The places from a stack up to the top.
    package func line(from place: Int) -> [Int] {
        var line = [place]
        while let parent = nodes[line[line.count - 1]].parent { line.append(parent) }
        return line
    }

    /// The titles from the top down to a stack's own.
    package func path(of id: ID<Stack>) -> [String] {
        placesByID[id].map { line(from: $0).reversed().map { nodes[$0].stack.title } } ?? []
    }

    /// Such as `French::Food`.
    package func name(of id: ID<Stack>) -> String { path(of: id).joined(separator: Self.divider) }

    /// Whether a stack, or a new one, can go inside another without making a circle or too many levels.
    func canPut(_ id: ID<Stack>?, inside parent: ID<Stack>) -> Bool {
        guard let target = placesByID[parent] else { return false }
        var levels = 1
        if let id, let place = placesByID[id] {
            guard !span(at: place).contains(target) else { return false }
            for inner in span(at: place) { levels = max(levels, nodes[inner].depth - nodes[place].depth + 1) }
        }
        return nodes[target].depth + levels < Self.deepest
    }
}
