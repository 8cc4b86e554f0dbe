/// Two or three overlapping circles in a box, with something written in each region.
enum VennDiagram {
    /// Region `n` is inside the circles whose bits are set in `n`, so region 0 is outside them all.
    static func figure(_ names: [String], regions: [String]) -> Figure {
        let isTriple = names.count == 3
        let centres = [SketchPoint(125, 112), SketchPoint(205, 112), SketchPoint(165, 180)]
        let titles = [SketchPoint(95, 22), SketchPoint(235, 22), SketchPoint(165, 272)]
        let places =
            isTriple
            ? [(295, 255), (92, 98), (238, 98), (165, 86), (165, 220), (122, 160), (208, 160), (165, 135)]
            : [(300, 182), (92, 112), (238, 112), (165, 112)]
        var (sketch, sentences) = (Sketch(), [MathsText]())
        sketch.box(x: 2, y: 2, width: 326, height: isTriple ? 286 : 200)
        for (circle, name) in names.enumerated() {
            sketch.circle(centres[circle], radius: 75)
            sketch.label(name, at: titles[circle])
        }
        sentences.append("A Venn diagram with circles for \(inProse: names).")
        for (region, text) in regions.enumerated() {
            sketch.label(text, at: SketchPoint(places[region].0, places[region].1), size: 19)
            let (inside, value) = (
                names.indices.filter { region >> $0 & 1 == 1 }.map { names[$0] }, text == "?" ? "not known" : text
            )
            let only = inside.count < names.count ? " only" : ""
            sentences.append(region == 0 ? "Outside the circles: \(value)." : "In \(inProse: inside)\(only): \(value).")
        }
        return sketch.figure(width: 330, height: isTriple ? 290 : 204, MathsText(sentences, between: " ").string)
    }
}
