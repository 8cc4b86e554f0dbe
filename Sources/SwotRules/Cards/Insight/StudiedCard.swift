/// What statistics, planning and fitting need to know of a card.
///
/// They are in a module of their own, which the first screen does not wait for. The study module packs these for it.
struct StudiedCard {
    typealias Answer = (day: Day, rating: Rating)

    let scatter: UInt64
    let isSuspended: Bool
    let isShaky: Bool
    let due: Day?
    let entry: Timetable.Entry?
    let tags: [String]
    /// Oldest first.
    let answers: [Answer]

    func pack(into packer: inout Packer) {
        packer.put(bits: scatter)
        packer.put(isSuspended)
        packer.put(isShaky)
        packer.put(due?.number ?? -1)
        packer.put(entry != nil)
        if let entry {
            packer.put(bits: UInt64(Float(entry.card.memory.stability).bitPattern))
            packer.put(bits: UInt64(Float(entry.card.memory.difficulty).bitPattern))
            packer.put(entry.card.phase == .review)
            packer.put(entry.reviewedOn.number)
            packer.put(entry.dueOn.number)
        }
        packer.put(tags)
        packer.put(answers.count)
        var day = 0
        for answer in answers {
            packer.put((answer.day.number - day) * 4 + answer.rating.grade - 1)
            day = answer.day.number
        }
    }
}
