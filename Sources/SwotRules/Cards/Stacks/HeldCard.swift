/// A card that is on the device, as the modes are given it.
struct HeldCard: AutoConvertible {
    let id: String
    let front: String
    let back: String
    var isRich = false  // json: "rich", omitted
    var frontLanguage = ""
    var backLanguage = ""
    /// The markup of the field that its template names as the answer, where its back may say more.
    var answer = ""  // json: omitted
    /// What the learner has said of their own wordings, oldest first.
    var wordings: [JudgedWording] = []  // json: omitted

    var text: CardText { CardText(storedFront: front, back: back, tags: [], isRich: isRich) }
}
