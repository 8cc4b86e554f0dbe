/// A card that is on the device, as the editor and the modes are given it.
struct HeldCard: AutoConvertible {
    let id: String
    let front: String
    let back: String
    var tags: [String] = []
    var isRich = false  // json: "rich", omitted
    var frontLanguage = ""
    var backLanguage = ""
    var isDeleted = false  // json: "deleted", omitted
    var origin = ""  // json: omitted
    /// What the learner has said of their own wordings, oldest first.
    var wordings: [JudgedWording] = []  // json: omitted

    var text: CardText { CardText(storedFront: front, back: back, tags: tags, isRich: isRich) }
    /// The two parts of its origin, or nothing and -1.
    var note: String { origin.pieces(between: "/").dropLast().joined(separator: "/") }
    var number: Int { origin.pieces(between: "/").last.flatMap { UInt16($0) }.map { Int($0) } ?? -1 }
}
