/// A learner's deeds, as the study module packed them.
struct DeedLog {
    let now: Instant
    let today: Day
    /// Oldest first.
    let deeds: [Deed]

    init(_ bytes: [UInt8]) throws(Invalid) {
        var reader = Unpacker(bytes)
        now = Instant(milliseconds: reader.long())
        today = now.studyDay(utcOffset: reader.int() % 1441)
        var deeds: [Deed] = []
        while let kind = Deed.Kind(rawValue: reader.int()) {
            let (at, utcOffset) = (Instant(milliseconds: reader.long()), reader.int() % 1441)
            var awards: [Award] = []
            for _ in 0..<reader.count() {
                let (reason, key, points) = (Award.Reason(rawValue: reader.text()), reader.text(), reader.int())
                if let reason { awards.append(Award(reason, key: key, points: points)) }
            }
            deeds.append(Deed(kind: kind, at: at, utcOffset: utcOffset, awards: awards))
        }
        guard !reader.isCutShort else { throw Invalid(.badRecord, "The study record is incomplete.") }
        self.deeds = deeds.ordered { $0.at < $1.at }
    }
}
