import Foundation
import SwotRules

/// The geometry of a figure, read back from its SVG.
struct Picture {
    struct Point {
        var x: Double
        var y: Double

        var length: Double { hypot(x, y) }
        /// Degrees clockwise from straight up.
        var bearing: Double { (atan2(x, -y) * 180 / .pi + 360).truncatingRemainder(dividingBy: 360) }

        static func + (a: Point, b: Point) -> Point { Point(x: a.x + b.x, y: a.y + b.y) }
        static func - (a: Point, b: Point) -> Point { Point(x: a.x - b.x, y: a.y - b.y) }
        static func * (a: Point, scale: Double) -> Point { Point(x: a.x * scale, y: a.y * scale) }

        func distance(to other: Point) -> Double { hypot(x - other.x, y - other.y) }

        func turned(_ degrees: Double) -> Point {
            let angle = degrees * .pi / 180
            return Point(x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle))
        }

        func reflected(in line: [Point]) -> Point {
            let bearing = (line[1] - line[0]).bearing
            let upright = (self - line[0]).turned(-bearing)
            return Point(x: -upright.x, y: upright.y).turned(bearing) + line[0]
        }
    }

    struct Mark {
        enum Kind { case polygon, line, circle, box, sector, text }

        var kind: Kind
        /// Corners; or a circle's centre; or a sector's centre and the two ends of its arc.
        var points: [Point]
        var radius = 0.0
        var fill = ""
        var text = ""
        var isDashed = false
        var isFaint = false
        var strokeWidth = 2.0

        var centre: Point { points.reduce(Point(x: 0, y: 0), +) * (1 / Double(points.count)) }
        var edges: [(Point, Point)] { points.indices.map { (points[$0], points[($0 + 1) % points.count]) } }
        var area: Double { abs(edges.reduce(0) { $0 + $1.0.x * $1.1.y - $1.1.x * $1.0.y }) / 2 }
        var perimeter: Double { edges.reduce(0) { $0 + $1.0.distance(to: $1.1) } }
        var sweep: Double {
            ((points[2] - points[0]).bearing - (points[1] - points[0]).bearing + 360).truncatingRemainder(
                dividingBy: 360)
        }

        /// Whether a point is inside this circle or convex polygon.
        func surrounds(_ point: Point) -> Bool {
            if kind == .circle { return point.distance(to: points[0]) < radius }
            return Set(edges.map { from, to in (point - from).turned(-(to - from).bearing).x > 0 }).count == 1
        }
    }

    /// What is drawn outside any group.
    private(set) var marks: [Mark] = []
    /// What is drawn in each group, about the group's own origin.
    private(set) var panels: [[Mark]] = []

    var labels: [Mark] { all(.text) }

    func all(_ kind: Mark.Kind) -> [Mark] { marks.filter { $0.kind == kind } }

    /// C's string functions do the scanning, because the tests read about 100 MB of SVG in a debug build.
    init(_ figure: Figure?) {
        guard let figure, let copy = strdup(figure.svg) else { return }
        defer { free(copy) }
        var cursor = strstr(copy, "</defs>") ?? copy
        var isInPanel = false
        while let tag = strchr(cursor, 0x3C), let end = strchr(tag, 0x3E) {
            end.pointee = 0
            cursor = end + 1
            if strncmp(tag, "<g ", 3) == 0 {
                panels.append([])
                isInPanel = true
            } else if strcmp(tag, "</g") == 0 {
                isInPanel = false
            } else if var mark = Self.mark(tag) {
                if mark.kind == .text { mark.text = Self.text(cursor, upTo: "<") }
                if isInPanel { panels[panels.count - 1].append(mark) } else { marks.append(mark) }
            }
        }
    }

    private typealias Cursor = UnsafeMutablePointer<CChar>

    private static func mark(_ tag: Cursor) -> Mark? {
        let number = { (name: String) in strstr(tag, name).map { strtod($0 + strlen(name), nil) } ?? .nan }
        var mark: Mark
        if let list = strstr(tag, " points=\"") {
            mark = Mark(kind: strncmp(tag, "<polygon", 8) == 0 ? .polygon : .line, points: points(list + 8))
        } else if strncmp(tag, "<circle", 7) == 0 {
            mark = Mark(
                kind: .circle, points: [Point(x: number(" cx=\""), y: number(" cy=\""))], radius: number(" r=\""))
        } else if strncmp(tag, "<rect", 5) == 0 {
            let corner = Point(x: number(" x=\""), y: number(" y=\""))
            mark = Mark(kind: .box, points: [corner, corner + Point(x: number(" width=\""), y: number(" height=\""))])
        } else if strncmp(tag, "<text", 5) == 0 {
            mark = Mark(kind: .text, points: [Point(x: number(" x=\""), y: number(" y=\"") - 0.35 * number("size=\""))])
        } else if let path = strstr(tag, " d=\"") {
            let n = text(path + 4, upTo: "\"").split { "MLAZ, ".contains($0) }.compactMap { Double($0) }
            mark = Mark(kind: .sector, points: [0, 2, 9].map { Point(x: n[$0], y: n[$0 + 1]) }, radius: n[4])
        } else {
            return nil
        }
        mark.fill = strstr(tag, " fill=\"").map { text($0 + 7, upTo: "\"") } ?? ""
        mark.isDashed = strstr(tag, "dasharray") != nil
        mark.isFaint = strstr(tag, "stroke=\"#") != nil
        if strstr(tag, "stroke-width") != nil { mark.strokeWidth = number("stroke-width=\"") }
        return mark
    }

    private static func points(_ quote: Cursor) -> [Point] {
        var points: [Point] = []
        var cursor: Cursor? = quote
        while let before = cursor, points.isEmpty || before.pointee == 0x20 {
            let x = strtod(before + 1, &cursor)
            guard let comma = cursor else { break }
            points.append(Point(x: x, y: strtod(comma + 1, &cursor)))
        }
        return points
    }

    private static func text(_ start: Cursor, upTo stop: String) -> String {
        String(decoding: UnsafeRawBufferPointer(start: start, count: Int(strcspn(start, stop))), as: UTF8.self)
    }
}
