/// Six squares that fold into a cube. The ways ±1, ±2 and ±3 stand for right, up and towards the viewer.
struct CubeNet {
    let shape: TileShape
    let faces: [CubeFace]
    /// Where each square is once the net is folded.
    private var folded: [Pose] = []

    init(_ shape: TileShape, _ dice: inout Dice) {
        self.shape = shape
        faces = dice.shuffled(CubeFace.allCases)
        let flat = Pose(out: Vector(z: 1_000), right: Vector(x: 1_000), up: Vector(y: 1_000))
        folded = poses(holding: 0, at: flat, degrees: 90)
    }

    func face(_ way: Int) -> CubeFace { faces[square(facing: way) ?? 0] }

    var figure: Figure {
        var sketch = Sketch()
        var description = "A net of six squares."
        for (tile, face) in zip(shape.tiles, faces) {
            let centre = SketchPoint(28 + tile.x * 48, 28 + tile.y * 48)
            face.draw(on: &sketch, centre: centre, across: SketchPoint(24, 0), down: SketchPoint(0, 24))
            description += " Row \(tile.y + 1), column \(tile.x + 1): \(face.rawValue)."
        }
        return sketch.figure(width: shape.width * 48 + 8, height: shape.height * 48 + 8, description)
    }

    /// The net folding down round its top face, until it shows three ways as top, left and right.
    func frames(showing ways: [Int], isPlain: Bool = false, ending: String) -> [Figure] {
        let top = square(facing: ways[0]) ?? 0
        let captions = ["Lay the net flat.", "Fold every edge down a little.", "Keep folding.", ending]
        return (0..<4).map { step in
            let poses = poses(holding: top, at: folded[top], degrees: step * 30)
            let sketch = sketch(poses, seenAs: ways, isPlain: isPlain)
            return sketch.figure(width: 320, height: 260, "The net, folded by \(step * 30)°.").captioned(captions[step])
        }
    }

    /// A length in thousandths of half a square's side.
    private struct Vector {
        var x = 0
        var y = 0
        var z = 0

        func along(_ way: Int) -> Int { (abs(way) == 1 ? x : abs(way) == 2 ? y : z) * way.signum() }

        /// This and another added together, each scaled by some ten-thousandths.
        func mixed(_ own: Int, _ other: Vector, _ share: Int) -> Vector {
            let mix = { (a: Int, b: Int) -> Int in (a * own + b * share) / 10_000 }
            return Vector(x: mix(x, other.x), y: mix(y, other.y), z: mix(z, other.z))
        }
    }

    private struct Pose {
        var centre = Vector()
        var (out, right, up): (Vector, Vector, Vector)

        /// The square that is hinged to this one on a side, given as 1 or −1 across or down the page.
        func neighbour(x: Int, y: Int, degrees: Int) -> Pose {
            let (sine, cosine) = (SketchPoint.sine(degrees), SketchPoint.sine(degrees + 90))
            let (sign, axis) = x == 0 ? (-y, up) : (x, right)
            let bent = axis.mixed(cosine, out, -sign * sine)
            return Pose(
                centre: centre.mixed(10_000, axis.mixed(10_000, bent, 10_000), sign * 10_000),
                out: out.mixed(cosine, axis, sign * sine), right: x == 0 ? right : bent, up: x == 0 ? bent : up)
        }
    }

    private func square(facing way: Int) -> Int? { folded.firstIndex { $0.out.along(way) > 0 } }

    private func poses(holding first: Int, at pose: Pose, degrees: Int) -> [Pose] {
        var poses = Array(repeating: pose, count: 6)
        var reached = [first]
        for turn in 0..<6 {
            let from = reached[turn]
            for next in 0..<6 where !reached.contains(next) {
                let (x, y) = (shape.tiles[next].x - shape.tiles[from].x, shape.tiles[next].y - shape.tiles[from].y)
                guard abs(x) + abs(y) == 1 else { continue }
                poses[next] = poses[from].neighbour(x: x, y: y, degrees: degrees)
                reached.append(next)
            }
        }
        return poses
    }

    private func sketch(_ poses: [Pose], seenAs ways: [Int], isPlain: Bool) -> Sketch {
        let project = { (vector: Vector) -> SketchPoint in
            let (top, left, right) = (vector.along(ways[0]), vector.along(ways[1]), vector.along(ways[2]))
            return SketchPoint(tenthsX: (right - left) / 5, tenthsY: ((left + right) * 11 - top * 24) / 100)
        }
        let nearness = { (vector: Vector) -> Int in ways.reduce(0) { $0 + vector.along($1) } }
        let centres = poses.map { project($0.centre) }
        let (xs, ys) = (centres.map { $0.tenthsX }.sorted(), centres.map { $0.tenthsY }.sorted())
        let origin = SketchPoint(tenthsX: 1_600 - (xs[0] + xs[5]) / 2, tenthsY: 1_300 - (ys[0] + ys[5]) / 2)
        var sketch = Sketch()
        for index in (0..<6).sorted(by: { nearness(poses[$0].centre) < nearness(poses[$1].centre) }) {
            let (centre, across, down) = (
                origin + centres[index], project(poses[index].right), project(poses[index].up)
            )
            if isPlain || nearness(poses[index].out) <= 0 {
                CubeFace.drawBlank(on: &sketch, centre: centre, across: across, down: down, fill: .pale)
            } else {
                faces[index].draw(on: &sketch, centre: centre, across: across, down: down)
            }
        }
        return sketch
    }
}
