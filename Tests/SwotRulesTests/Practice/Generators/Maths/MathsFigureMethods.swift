import Foundation

/// Ways to answer the questions on shapes and charts by measuring the drawing.
///
/// Each also reads the description, and gives no answer if it tells a different story.
enum MathsFigureMethods {
    static let byType: [String: [MathsMethod]] = [
        "angles": angles, "perimeter": perimeter, "area": area, "volume": volume, "coordinates": coordinates,
        "bar-charts": barCharts, "line-graphs": lineGraphs, "pie-charts": pieCharts,
    ]

    private typealias Point = Picture.Point

    static func nearestLabel(to point: Picture.Point, in labels: [Picture.Mark]) -> String {
        labels.min { $0.centre.distance(to: point) < $1.centre.distance(to: point) }?.text ?? ""
    }

    /// The label in the middle of a sector, at a distance from its centre.
    static func label(of sector: Picture.Mark, at distance: Double, in picture: Picture) -> String {
        let way = (sector.points[1] - sector.points[0]).turned(sector.sweep / 2) * (distance / sector.radius)
        return nearestLabel(to: sector.points[0] + way, in: picture.labels)
    }

    private static func markedAngle(_ paper: MathsPaper) -> Double {
        var answer = Double.nan
        for sector in paper.picture.all(.sector) {
            let (label, size) = (label(of: sector, at: 48, in: paper.picture), sector.sweep.rounded())
            if label == "a" {
                answer = size
            } else if label != "\(Int(size))°" || !paper.description.contains(label) {
                return .nan
            }
        }
        // A triangle's arcs must fit the corners that are really drawn.
        for shape in paper.picture.all(.polygon) {
            let bearings = shape.edges.map { ($1 - $0).bearing }
            let corners = zip(bearings, bearings.dropFirst() + [bearings[0]]).map { abs(180 - abs($1 - $0)) }
            guard corners.contains(where: { abs($0 - answer) < 1 }) else { return .nan }
        }
        return answer
    }

    private static let angles: [MathsMethod] = [
        .sum("quadrilateral") { 360 - $0.sum }, .sum("clock") { abs(fmod($0[0], 60) * 6 - $0[0] / 2) },
        .balancing("times as large") { larger, n in (n[0] + larger + larger / n[1], 180) },
        .balancing("kite") { (2 * $0 + $1.sum, 360) }, .reading("angle a", markedAngle),
    ]

    /// The perimeter and area of the drawn shape, if every label agrees on one scale.
    private static func measure(_ paper: MathsPaper) -> (perimeter: Double, area: Double) {
        let (shape, labels) = (paper.picture.all(.polygon)[0], paper.picture.labels)
        let scales = labels.map { label -> Double in
            let gap = { (edge: (Point, Point)) in ((edge.0 + edge.1) * 0.5).distance(to: label.centre) }
            guard let edge = shape.edges.min(by: { gap($0) < gap($1) }), paper.description.contains(label.text) else {
                return .nan
            }
            return edge.0.distance(to: edge.1) / MathsPaper.value(label.text)
        }
        let scale = scales.allSatisfy { MathsMethod.same($0, scales[0]) } ? scales[0] : .nan
        return (shape.perimeter / scale, shape.area / scale / scale)
    }

    private static func sides(_ paper: MathsPaper) -> Double {
        ["pentagon": 5, "hexagon": 6, "octagon": 8].first { paper.says($0.key) }?.value ?? .nan
    }

    private static let perimeter: [MathsMethod] = [
        .sum("side by side") { n in 2 * (n[0] * sqrt(n[1]) + sqrt(n[1])) },
        .balancing("times as long") { length, n in (2 * (length + length / n[0]), n[1]) },
        .sum("strips") { n in n[0] / 2 + n[0] / 2 / n[1] },
        .sum("cut out") { n in [n[0], n[1], n[1], n[0] - n[2], n[2], n[2], n[2]].sum },
        .reading("of this") { measure($0).perimeter }, .reading("fence") { measure($0).perimeter * $0.n[0] },
        .reading("wire") { 2 * ($0.n[0] + $0.n[1]) / sides($0) }, .reading("regular") { sides($0) * $0.n[0] },
        .balancing("How wide") { (2 * $0 + 2 * $1[1], $1[0]) },
        .balancing("area") { (($0 / 2 - $1[1]) * $1[1], $1[0]) },
    ]

    private static let area: [MathsMethod] = [
        .balancing("same area") { height, n in (n[2] * height / 2, n[0] * n[1]) },
        .sum("longer than") { n in (n[0] / 4 + n[1] / 2) * (n[0] / 4 - n[1] / 2) },
        .sum("paint") { n in ceil(n[0] * n[1] * n[2] / n[3]) },
        .sum("card") { n in n[0] * n[1] - 4 * (n[2] * n[2] / 2) },
        .reading("of this") { measure($0).area }, .reading("Turf") { measure($0).area * $0.n[0] },
        .balancing("lawn") { ($0 * $1[1], $1[0]) }, .balancing("perimeter") { (4 * sqrt($0), $1[0]) },
        .sum("pond") { n in 2 * n[2] * (n[0] + n[1]) + 4 * n[2] * n[2] },
        .sum("tiles") { n in n[0] * n[1] / pow(n[2] / 100, 2) },
    ]

    private static func labelledProduct(_ paper: MathsPaper) -> Double {
        let lengths = paper.picture.labels.flatMap { MathsPaper.numbers(in: $0.text) }
        return lengths == MathsPaper.numbers(in: paper.description) ? lengths.reduce(1, *) : .nan
    }

    private static let volume: [MathsMethod] = [
        .sum("faces of a cube") { pow($0[0] / 6, 1.5) }, .sum("stone") { n in n[0] * n[1] * (n[3] - n[2]) },
        .balancing("clay") { height, n in (height * n[1] * n[2], pow(n[0], 3)) },
        .sum("tray") { n in (n[0] - 2 * n[2]) * (n[1] - 2 * n[2]) * n[2] },
        .reading("solid cuboid") { paper in
            // A cut starts upwards, rightwards or across the top, according to which way it slices the block.
            let cuts = Dictionary(grouping: paper.picture.all(.line)) { cut in
                [(cut.points[1] - cut.points[0]).bearing, (cut.points[2] - cut.points[1]).bearing]
            }
            let count = cuts.values.reduce(1) { $0 * Double($1.count + 1) }
            return count == MathsPaper.numbers(in: paper.description).reduce(1, *) ? count : .nan
        },
        .reading("height") { $0.n[0] / labelledProduct($0) },
        .reading("litres") { labelledProduct($0) / 1_000 * $0.n[2] },
        .reading("this cuboid", labelledProduct), .sum("Each edge") { pow($0[0], 3) },
        .sum("box") { n in n[0] * n[1] * n[2] / pow(n[3], 3) },
    ]

    /// The total of the moves such as "3 squares left" in a text, with y upwards.
    private static func move(in text: String) -> Point {
        let ways = [
            "left": Point(x: -1, y: 0), "right": Point(x: 1, y: 0), "up": Point(x: 0, y: 1), "down": Point(x: 0, y: -1),
        ]
        let words = text.split { !$0.isLetter && !$0.isNumber }.map(String.init)
        return zip(words, words.dropFirst(2)).reduce(Point(x: 0, y: 0)) { total, pair in
            guard let count = Double(pair.0), let way = ways[pair.1] else { return total }
            return total + way * count
        }
    }

    /// P, Q and R, read against the axes and the grid.
    private static func plotted(_ paper: MathsPaper) -> [Point] {
        let lines = paper.picture.all(.line)
        let (axes, grid) = (lines.filter { !$0.isFaint }, lines.filter(\.isFaint))
        let (origin, square) = (Point(x: axes[1].centre.x, y: axes[0].centre.y), grid[2].centre.x - grid[0].centre.x)
        let names = paper.picture.labels.filter { ["P", "Q", "R"].contains($0.text) }
        return paper.picture.all(.circle).map { (nearestLabel(to: $0.centre, in: names), $0.centre) }.sorted {
            $0.0 < $1.0
        }.map { name, dot in
            let place = Point(x: (dot.x - origin.x) / square, y: (origin.y - dot.y) / square)
            let told = paper.description.components(separatedBy: ".").first { $0.contains("\(name) is") } ?? ""
            return move(in: told).distance(to: place) == 0 ? place : place * .nan
        }
    }

    private static func locating(_ phrase: String, _ work: @escaping @Sendable ([Point], MathsPaper) -> Point)
        -> MathsMethod
    {
        MathsMethod(phrase: phrase) { paper in
            let answer = work(plotted(paper), paper) + move(in: paper.prompt)
            return { MathsPaper.numbers(in: $0) == [answer.x, answer.y] }
        }
    }

    private static let coordinates: [MathsMethod] = [
        locating("anticlockwise") { p, _ in Point(x: -p[0].y, y: p[0].x) },
        locating("clockwise") { p, _ in Point(x: p[0].y, y: -p[0].x) },
        locating("midpoint") { p, _ in p[1] * 2 - p[0] }, locating("translation") { p, _ in p[2] + p[1] - p[0] },
        locating("x-axis") { p, _ in Point(x: p[0].x, y: -p[0].y) },
        locating("y-axis") { p, _ in Point(x: -p[0].x, y: p[0].y) },
        locating("halfway") { p, _ in (p[0] + p[1]) * 0.5 }, locating("corner") { p, _ in p[0] + p[2] - p[1] },
        locating("coordinates") { p, _ in p[0] },
    ]

    /// The height of each bar or point, read against the numbers up the side.
    static func readings(_ paper: MathsPaper) -> [(name: String, value: Double)] {
        let labels = paper.picture.labels
        let ticks = labels.filter { Double($0.text) != nil }
        let (zero, top) = (ticks[0].centre.y, ticks[ticks.count - 1])
        let names = labels.filter { $0.centre.y > zero + 5 }
        return (paper.picture.all(.box) + paper.picture.all(.circle)).map { mark in
            let name = nearestLabel(to: Point(x: mark.centre.x, y: zero), in: names)
            let value = (zero - mark.points[0].y) / (zero - top.centre.y) * MathsPaper.value(top.text)
            let lines = (value / MathsPaper.value(ticks[1].text) * 2).rounded()
            let isTold = paper.description.contains("\(name): \(Int(lines)) line")
            return (name, isTold && paper.description.contains("0, \(ticks[1].text), ") ? value.rounded() : .nan)
        }
    }

    /// Works from all of a chart's values, and from those that the prompt names.
    static func charted(
        _ phrase: String, read: @escaping @Sendable (MathsPaper) -> [(name: String, value: Double)] = readings,
        _ work: @escaping @Sendable (_ all: [Double], _ named: [Double], _ n: [Double]) -> Double
    ) -> MathsMethod {
        .reading(phrase) { paper in
            let chart = read(paper)
            let named = paper.mentioned(chart.map(\.name)).compactMap { name in chart.first { $0.name == name }?.value }
            return work(chart.map(\.value), named, paper.n)
        }
    }

    private static let barCharts: [MathsMethod] = [
        charted("most popular") { all, _, _ in Array(all.sorted().suffix(2)).sum - Array(all.sorted().prefix(2)).sum },
        charted("How many more") { _, named, _ in named[0] - named[1] }, charted("altogether") { all, _, _ in all.sum },
        charted("mean") { all, _, _ in all.mean }, charted("fraction") { all, named, _ in named[0] / all.sum },
        charted("not been drawn") { all, _, n in n[0] - all.sum },
        charted("switch") { _, named, _ in named[0] - named.mean },
        charted("pie chart") { all, named, _ in 360 * named[0] / all.sum },
        charted("How many chose") { _, named, _ in named[0] },
    ]

    /// Follows the line through some points, carrying its last part on if need be.
    private static func follow(_ points: [Point], to x: Double) -> Double {
        let end = points.indices.dropFirst().first { points[$0].x >= x } ?? points.count - 1
        let slope = points[end] - points[end - 1]
        return points[end].y + (x - points[end].x) * slope.y / slope.x
    }

    private static func height(at time: Double, _ paper: MathsPaper) -> Double {
        follow(readings(paper).map { Point(x: MathsPaper.value($0.name), y: $0.value) }, to: time)
    }

    private static func time(of height: Double, _ paper: MathsPaper) -> Double {
        follow(readings(paper).map { Point(x: $0.value, y: MathsPaper.value($0.name)) }, to: height)
    }

    private static let lineGraphs: [MathsMethod] = [
        charted("greatest") { all, _, _ in zip(all.dropFirst(), all).map { $0 - $1 }.max() ?? .nan },
        charted("mean") { _, named, n in (named[1] - named[0]) / (n[1] - n[0]) * 60 },
        charted("hall") { all, _, n in all[0] + (all[4] - all[0]) / 4 * n[0] / 60 },
        .reading("By how much") { height(at: $0.n[1], $0) - height(at: $0.n[0], $0) },
        .reading("When was") { time(of: $0.n[0], $0) },
        .reading("How many minutes") { time(of: $0.n[1], $0) - time(of: $0.n[0], $0) },
        .reading(" at ") { height(at: $0.n[0], $0) },
    ]

    /// Each slice's share of the circle, by its angle, provided that its label says the same.
    private static func slices(_ paper: MathsPaper) -> [(name: String, value: Double)] {
        paper.picture.all(.sector).map { slice in
            let (name, mark) = (
                label(of: slice, at: 110, in: paper.picture), label(of: slice, at: 60, in: paper.picture)
            )
            let share = slice.sweep.rounded() / 360
            let said = MathsPaper.value(mark) / (mark.hasSuffix("%") ? 100 : mark.hasSuffix("°") ? 360 : 1)
            let agrees =
                mark == "?" || (MathsMethod.same(said, share) && paper.description.contains("\(name): \(mark)"))
            return (name, agrees ? share : .nan)
        }
    }

    private static let pieCharts: [MathsMethod] = [
        .reading("What angle") { paper in
            let row =
                paper.table.first { $0[0] == paper.mentioned(paper.table.dropFirst().map { $0[0] })[0] } ?? ["", ""]
            return 360 * MathsPaper.value(row[1]) / paper.column(1).sum
        },
        charted("How many more", read: slices) { _, named, n in n[0] * (named[0] - named[1]) },
        charted("more chose", read: slices) { _, named, n in n[0] / (named[0] - named[1]) },
        charted("of them chose", read: slices) { _, named, n in n[0] / named[0] * (named.count > 1 ? named[1] : 1) },
        charted("percentage", read: slices) { _, named, _ in named[0] * 100 },
        charted("How many chose", read: slices) { _, named, n in n[0] * named[0] },
    ]
}
