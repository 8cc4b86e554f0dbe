/// All that is drawn over one picture. Its field has Anki's form, so that it goes back there as it came.
struct Masks: Equatable, AutoConvertible {
    static let marker = "::image-occlusion:"

    var all: [Mask]
    /// Whether a card covers the other cards' parts too.
    var hidesAll: Bool
}

/// A mask as one side of one card has it.
struct DrawnMask: Equatable, AutoWritable {
    enum Role: String, CaseIterable, JSONConvertible {
        case asked, revealed, covered, label
    }

    let mask: Mask
    let role: Role
}

extension Masks {
    /// A picture with no masks yet hides all, since one label often gives another away.
    init(field: String) {
        self.init(all: [], hidesAll: false)
        for deletion in field.pieces(between: "{{c").dropFirst() {
            let halves = deletion.pieces(between: "}}")[0].pieces(between: Self.marker)
            guard halves.count == 2 else { continue }
            let numbers = halves[0].pieces(between: ",").compactMap { UInt16($0) }.map { Int($0) }
            let properties = MaskProperties(reading: halves[1])
            guard let mask = Mask(properties, numbers: numbers.filter { $0 > 0 }) else { continue }
            all.append(mask)
            if properties["oi"] == "1" { hidesAll = true }
        }
        if all.isEmpty { hidesAll = true }
    }

    var field: String { all.map { $0.written(hidesAll: hidesAll) + "<br>" }.joined() }

    /// From the bottom up: a label may not show through a mask, and nothing may lie over the question.
    func drawn(onCard number: Int, isBack: Bool) -> [DrawnMask] {
        let labels = all.filter { $0.shape == .text }
        let others = all.filter { hidesAll && $0.shape != .text && !$0.numbers.contains(number) }
        let asked = all.filter { $0.numbers.contains(number) }
        return labels.map { DrawnMask(mask: $0, role: .label) } + others.map { DrawnMask(mask: $0, role: .covered) }
            + asked.map { DrawnMask(mask: $0, role: isBack ? .revealed : .asked) }
    }
}
