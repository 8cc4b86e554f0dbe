extension CardModule {
    static func readMasks(field: String) -> Masks { Masks(field: field) }

    static func writeMasks(masks: Masks) -> String { masks.field }

    static func drawnMasks(field: String, number: Int, isBack: Bool) -> [DrawnMask] {
        Masks(field: field).drawn(onCard: number, isBack: isBack)
    }
}
