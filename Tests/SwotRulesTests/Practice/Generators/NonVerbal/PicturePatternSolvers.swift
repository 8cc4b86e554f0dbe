/// Solves the puzzles about framed pictures by measuring what is drawn and trying every plausible rule.
enum PicturePatternSolvers {
    private enum Aspect: CaseIterable {
        case sides, fill, isLarge, innerSides, dots, corner, arrow, copies, place, line
    }

    private typealias Look = [Aspect: Int]

    /// Angles are in eighths of a turn, and a circle has no sides. The box with a question mark gives `nil`.
    private static func look(_ marks: [Picture.Mark]) -> Look? {
        let middle = Picture.Point(x: 50, y: 50)
        let eighths = { (way: Picture.Point) in Int((way.bearing / 45).rounded()) % 8 }
        var look = Look()
        let hasRing = marks.contains(where: \.isFaint)
        for mark in marks where mark.kind != .box && !mark.isFaint {
            let sides = mark.kind == .circle ? 0 : mark.points.count
            if mark.kind == .text {
                return nil
            } else if mark.kind == .circle, mark.radius < 6 {
                look[.dots, default: 0] += 1
            } else if mark.centre.distance(to: middle) > 50 {
                look[.corner] = eighths(mark.centre - middle)
            } else if mark.radius + mark.points[0].distance(to: mark.centre) < 13.5, !hasRing,
                look[.fill] == nil || look[.copies] != nil
            {
                look[.copies, default: 0] += 1
                (look[.sides], look[.fill]) = (sides, mark.fill.hashValue)
            } else if look[.fill] != nil {
                look[.innerSides] = sides
            } else if sides == 7 {
                let lengths = mark.edges.map { $0.distance(to: $1) }
                let tip = (0..<7).first { abs(lengths[$0] - lengths[($0 + 6) % 7]) < 1 }
                look[.arrow] = tip.map { eighths(mark.points[$0] - mark.centre) }
                look[.fill] = mark.fill.hashValue
            } else {
                look[.sides] = sides
                look[.line] = mark.isDashed ? 0 : Int(mark.strokeWidth)
                if hasRing { look[.place] = eighths(mark.centre - middle) }
                look[.isLarge] = mark.radius + mark.points[0].distance(to: mark.centre) > 25 ? 1 : 0
                look[.fill] = mark.fill.hashValue
            }
        }
        return look
    }

    private static func fitting(_ puzzle: PicturePuzzle, _ fits: (Look) -> Bool) -> [Int] {
        puzzle.options { look($0.marks).map(fits) ?? false }
    }

    /// Everything that a sharp pupil might say about one picture.
    private static func remarks(_ look: Look) -> [Int?] {
        var remarks = Aspect.allCases.map { look[$0] }
        let flag = { (holds: Bool) in holds ? 1 : 0 }
        for aspect in [Aspect.sides, .innerSides, .dots, .copies, .arrow, .place] {
            remarks.append(look[aspect].map { $0 % 2 })
        }
        for aspect in [Aspect.sides, .innerSides] { remarks.append(look[aspect].map { flag($0 == 0) }) }
        for aspect in [Aspect.arrow, .place, .corner] {
            remarks += [[7, 0, 1], [5, 6, 7]].map { side in look[aspect].map { flag(side.contains($0)) } }
        }
        remarks.append(look[.sides].map { flag($0 > 6) })
        remarks.append(look[.fill].map { flag($0 == "#fff".hashValue) })
        for (first, second) in [
            (Aspect.innerSides, Aspect.sides), (.dots, .sides), (.dots, .innerSides), (.copies, .sides),
        ] {
            guard let a = look[first], let b = look[second] else { continue }
            remarks += [flag(a == b), a - b, a + b, flag(a > b), flag(a < b)]
        }
        if let way = look[.arrow] ?? look[.place], let corner = look[.corner] { remarks.append((way - corner + 8) % 8) }
        return remarks
    }

    static func oddOneOut(_ puzzle: PicturePuzzle) -> [Int] {
        let remarks = puzzle.options.compactMap { look($0.marks) }.map(remarks)
        return remarks.indices.filter { odd in
            remarks[odd].indices.contains { remark in
                let others = remarks.indices.filter { $0 != odd }.map { remarks[$0][remark] }
                return Set(others).count == 1 && others[0] != remarks[odd][remark]
            }
        }
    }

    static func mostAlike(_ puzzle: PicturePuzzle) -> [Int] {
        let shown = puzzle.figure.panels.compactMap(look).map(remarks)
        let shared = shown[0].indices.filter { remark in shown.allSatisfy { $0[remark] == shown[0][remark] } }
        return fitting(puzzle) { option in
            let remarks = remarks(option)
            return shared.allSatisfy { remarks[$0] == shown[0][$0] }
        }
    }

    static func series(_ puzzle: PicturePuzzle) -> [Int] {
        let boxes = puzzle.figure.panels.map(look)
        guard let gap = boxes.firstIndex(of: nil), puzzle.prompt.hasSuffix("box \(gap + 1)?") else { return [] }
        return fitting(puzzle) { option in
            Aspect.allCases.allSatisfy { aspect in
                let values = boxes.map { ($0 ?? option)[aspect] ?? 0 }
                if (2...3).contains(where: { zip(values, values.dropFirst($0)).allSatisfy(==) }) { return true }
                guard aspect != .fill, aspect != .line else { return false }
                // A count or a turn may have two steps that take turns, which always go as far in two boxes.
                let steps = zip(values.dropFirst(aspect == .sides || aspect == .innerSides ? 1 : 2), values).map(-)
                return Set([.arrow, .place, .corner].contains(aspect) ? steps.map { ($0 + 8) % 8 } : steps).count == 1
            }
        }
    }

    static func matrix(_ puzzle: PicturePuzzle) -> [Int] {
        let cells = puzzle.figure.panels.map(look)
        return fitting(puzzle) { option in
            Aspect.allCases.allSatisfy { aspect in
                let values = cells.map { ($0 ?? option)[aspect] }
                let rows = [0, 3, 6].map { Set(values[$0..<$0 + 3]) }
                let columns = [0, 1, 2].map { Set([values[$0], values[$0 + 3], values[$0 + 6]]) }
                return [rows, columns].contains { lines in
                    lines.allSatisfy { $0.count == 1 } || lines.allSatisfy { $0.count == 3 && $0 == lines[0] }
                }
            }
        }
    }

    static func analogy(_ puzzle: PicturePuzzle) -> [Int] {
        let shown = puzzle.figure.panels.compactMap(look)
        let (first, second, third) = (shown[0], shown[1], shown[2])
        let swaps = first[.sides] == second[.innerSides] && first[.innerSides] == second[.sides]
        return fitting(puzzle) { option in
            Aspect.allCases.allSatisfy { aspect in
                guard let a = first[aspect], let b = second[aspect], a != b else {
                    return option[aspect] == third[aspect]
                }
                guard let c = third[aspect], let d = option[aspect] else { return false }
                if a == c, b == d { return true }
                switch aspect {
                case .sides: return swaps && d == third[.innerSides]
                case .innerSides: return swaps && d == third[.sides]
                case .dots, .copies: return b - a == d - c || (max(a, b) % min(a, b) == 0 && b * c == a * d)
                case .arrow, .place, .corner:
                    let isMirrored = (a + b) % 4 == 0 && (a + b) % 8 == (c + d) % 8
                    return isMirrored || (b - a + 8) % 8 == (d - c + 8) % 8
                case .fill, .isLarge, .line: return a == d && b == c
                }
            }
        }
    }

    static func code(_ puzzle: PicturePuzzle) -> [Int] {
        let looks = puzzle.figure.panels.compactMap(look)
        let known = Array(zip(looks, puzzle.figure.labels.map { Array($0.text) }).dropLast())
        return puzzle.codes.indices.filter { option in
            puzzle.codes[option].enumerated().allSatisfy { place, letter in
                let all = known.map { ($0, $1[place]) } + [(looks[looks.count - 1], letter)]
                return Aspect.allCases.contains { aspect in
                    all.allSatisfy { a in all.allSatisfy { b in (a.1 == b.1) == (a.0[aspect] == b.0[aspect]) } }
                }
            }
        }
    }
}
