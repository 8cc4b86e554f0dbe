extension Card {
    /// The same number for all the cards of one note, or 0 for a card that can have no sibling.
    var siblingKey: UInt64 {
        guard note.type == .basic else { return note.id.scatter | 1 }
        // Cards that were imported before their notes were kept are still known by their origins.
        var (key, whole): (UInt64, UInt64) = (0, 0xCBF2_9CE4_8422_2325)
        for byte in origin.utf8 {
            if byte == UInt8(ascii: "/") { key = whole }
            whole = (whole ^ UInt64(byte)) &* 0x100_0000_01B3
        }
        return key
    }
}
