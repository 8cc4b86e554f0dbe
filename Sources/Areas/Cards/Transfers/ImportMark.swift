import SwotRules

/// A short record of what a file said about a card. With it, the next import can tell a change that was made in the
/// file from one that was made here.
struct ImportMark: Equatable, Sendable {
    var sides: Int64
    var tags: Int64
    var isSuspended: Bool

    init(_ note: Note, isSuspended: Bool) {
        var ofTags = Fingerprint()
        for tag in note.tags { ofTags.add(tag) }
        sides = Self.sides(of: note.fields)
        tags = Int64(ofTags.bits % ((1 << 22) - 3))
        self.isSuspended = isSuspended
    }

    static func sides(of fields: [String]) -> Int64 {
        var print = Fingerprint()
        for field in fields { print.add(field) }
        return Int64(print.bits % ((1 << 40) - 87))
    }

    init(number: Int64) { (sides, tags, isSuspended) = (number >> 23, number >> 1 & ((1 << 22) - 1), number & 1 == 1) }

    var number: Int64 { sides << 23 | tags << 1 | (isSuspended ? 1 : 0) }
}
