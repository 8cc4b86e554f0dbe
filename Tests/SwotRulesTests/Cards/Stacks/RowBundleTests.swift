import Testing

@testable import SwotRules

@Suite struct RowBundleTests {
    private static func bundle(seed: UInt64) -> RowBundle {
        var dice = Dice(seed: seed)
        func id<Thing>() -> ID<Thing> { ID { dice.next() } }
        func text() -> String { dice.pick(["", "a", "\"猫\\\n", "\u{FEFF}é", String(repeating: "long ", count: 300)]) }
        func time() -> Instant { Instant(milliseconds: Int64(dice.next() % 4_000_000_000_000)) }
        var bundle = RowBundle()
        for _ in 0..<20 {
            var card = Card(
                id: id(), stack: id(), addedAt: time(),
                note: Note(
                    id: id(), type: id(), fields: [text(), text(), text()], isRich: dice.oneIn(2), tags: [text()]),
                position: Int64(bitPattern: dice.next()), isDeleted: dice.oneIn(2))
            (card.ordinal, card.note.guid) = (dice.roll(0...9), text())
            card.note.files = [NamedFile(name: text(), id: id())]
            card.note.otherWordings = [OtherWording(field: dice.roll(0...5), text: text())]
            (card.isSuspended, card.origin) = (dice.oneIn(2), text())
            var schedule = EarlierSchedule()
            (schedule.at, schedule.phase) = (time(), .review)
            card.earlier = EarlierReviews(
                Rating.allCases.map { .init(at: time(), rating: $0) }, schedule: dice.oneIn(2) ? schedule : nil,
                log: text())
            bundle.cards.append(card)
            let steps: [CardStep] = [
                .reviewed(.hard, .shift(dice.roll(-14...14))), .reviewed(.again, .leitnerDay(70)), .skipped,
                .moved(to: .graduated),
                .undid(id()), .flagged(7), .buried(dice.oneIn(2)), .reset, .dueSet(time().utcDay),
            ]
            for what in steps {
                let order = Event.Order(at: time(), device: id(), counter: Int64(dice.roll(-9...9)), id: id())
                let step = Step(order: order, utcOffset: dice.roll(-1440...1440), what: what, isConfirmed: true)
                bundle.steps.append((card.id, step))
            }
        }
        return bundle
    }

    @Test(arguments: 1...5 as ClosedRange<UInt64>)
    func everyPartOfACardAndAStepIsKept(seed: UInt64) throws {
        let bundle = Self.bundle(seed: seed)
        let read = try #require(RowBundle(Array(bundle.text.utf8)))
        #expect(read.cards == bundle.cards)
        #expect(read.steps.map { $1.event(about: $0) } == bundle.steps.map { $1.event(about: $0) })
        // A new part of a card needs a place in the bundle, and a value above.
        let card = bundle.cards[0]
        #expect([Mirror(reflecting: card).children.count, Mirror(reflecting: card.note).children.count] == [10, 8])
    }

    @Test func aBundleFromBeforeNotesOpensWhole() throws {
        var packer = Packer()
        for number in [1, 1] { packer.put(number) }
        let (stack, id): (ID<Stack>, ID<Card>) = (ID { 1 }, ID { 2 })
        packer.put(stack)
        packer.put(id)
        packer.put(5)
        for side in ["chat", "cat"] { packer.put(side) }
        packer.put(["French"])
        // Whether it is rich, its position, and one other wording, of its back.
        for number in [0, 7, 1, 0] { packer.put(number) }
        packer.put("a cat")
        for number in [0, 1] { packer.put(number) }
        packer.put("g/1")
        for number in [0, 0] { packer.put(number) }
        var card = Card(
            id: id, stack: stack, addedAt: Instant(milliseconds: 5),
            note: Note(try CardText(front: "chat", back: "cat", tags: ["French"]), of: id), position: 7)
        (card.isSuspended, card.origin, card.note.otherWordings) = (
            true, "g/1", [OtherWording(field: 1, text: "a cat")]
        )
        #expect(RowBundle(packer.bytes)?.cards == [card])
    }

    @Test func damageNeverTrapsAndACutIsNoticed() {
        let whole = Array(Self.bundle(seed: 1).text.utf8)
        var dice = Dice(seed: 2)
        for _ in 0..<200 {
            var damaged = whole
            damaged[dice.roll(0...whole.count - 1)] = UInt8(dice.roll(0...255))
            _ = RowBundle(damaged)
            #expect(RowBundle(Array(whole.prefix(dice.roll(0...whole.count - 1)))) == nil)
        }
    }
}
