/// A fold along a line through the middle of a square sheet.
///
/// Places are measured from the middle, with y downwards. Holes have odd coordinates, so they miss upright and
/// level creases.
struct PaperFold: Equatable {
    struct Place: Equatable {
        let (x, y): (Int, Int)
    }

    /// The way the moving half travels, with each part −1, 0 or 1.
    let (x, y): (Int, Int)

    var isSlanting: Bool { x != 0 && y != 0 }
    var name: String { isSlanting ? "sloping" : x == 0 ? "level" : "upright" }
    var bearing: Int { [[315, 0, 45], [270, 0, 90], [225, 180, 135]][y + 1][x + 1] }

    var description: String {
        let side = { (x: Int, y: Int) in
            [["top", "", "bottom"][y + 1], ["left", "", "right"][x + 1]].filter { !$0.isEmpty }.joined(separator: " ")
        }
        return "\(side(-x, -y)) to \(side(x, y))"
    }

    /// Positive on the half that stays still, and zero on the crease.
    func depth(of place: Place) -> Int { place.x * x + place.y * y }

    func image(of place: Place) -> Place {
        let distance = depth(of: place) * (isSlanting ? 1 : 2)
        return Place(x: place.x - distance * x, y: place.y - distance * y)
    }

    /// Where a hole would be if the top layer slid off, and did not turn over. It suits only a fold that is not slanting.
    func slid(_ place: Place, reach: Int) -> Place { Place(x: place.x - x * reach, y: place.y - y * reach) }

    /// The outline of the paper after this fold. A crease always meets an edge at its end or its middle.
    func folding(_ outline: [Place]) -> [Place] {
        zip(outline, outline.dropFirst() + outline.prefix(1)).flatMap { from, to in
            let crosses = depth(of: from) * depth(of: to) < 0
            return (depth(of: from) >= 0 ? [from] : [])
                + (crosses ? [Place(x: (from.x + to.x) / 2, y: (from.y + to.y) / 2)] : [])
        }
    }

    /// The holes in the open sheet, in reading order.
    static func opening(_ folds: [PaperFold], punched: [Place]) -> [Place] {
        inOrder(folds.reversed().reduce(punched) { holes, fold in holes + holes.map(fold.image) })
    }

    static func inOrder(_ holes: [Place]) -> [Place] {
        var distinct: [Place] = []
        for hole in holes where !distinct.contains(hole) { distinct.append(hole) }
        return distinct.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
    }
}
