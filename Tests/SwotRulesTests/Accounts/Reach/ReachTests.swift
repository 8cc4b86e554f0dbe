import SwotRules
import Testing

@Suite struct ReachTests {
    private static let people = [
        "child": Party(.child), "pupil": Party(.teen, isMadeByAnother: true), "teen": Party(.teen),
        "adult": Party(.adult),
    ]

    /// Each pair of strangers that passes, as "sender>receiver".
    private func pairs(tie: Reach.Tie = .stranger, _ passes: (Reach) -> Bool) -> Set<String> {
        Set(
            Self.people.flatMap { sender in
                Self.people.filter { passes(Reach(from: sender.value, to: $0.value, tie: tie)) }
                    .map { "\(sender.key)>\($0.key)" }
            })
    }

    @Test(arguments: [Reach.Tie.stranger, .asked], [Reach.Channel.search, .name])
    func strangersFindOnlyAdultsAndTeenagersWhoSignedThemselvesUp(tie: Reach.Tie, channel: Reach.Channel) {
        #expect(
            pairs(tie: tie) { $0.allows(channel) } == [
                "adult>adult", "adult>teen", "adult>pupil", "teen>teen", "teen>pupil",
            ])
    }

    @Test func noWordsCrossTheAgeOfEighteenBetweenStrangersButALeadersOrATutors() {
        for channel in [Reach.Channel.company, .gathering, .directChat, .friendship] {
            #expect(pairs { $0.allows(channel) }.filter { $0.holds("adult") }.isSubset(of: ["adult>adult"]))
        }
        #expect(pairs { $0.allows(.lead) }.filter { $0.hasSuffix(">adult") } == ["adult>adult"])
        #expect(pairs { $0.allows(.gathering) }.allSatisfy { !$0.holds("child") })
    }

    @Test(arguments: Reach.Channel.allCases)
    func aBlockOrASuspensionClosesEveryChannelButALeadersList(channel: Reach.Channel) {
        #expect(pairs(tie: .blocked) { $0.allows(channel) } == (channel == .roster ? ["adult>adult"] : []))
        let suspended = Reach(from: Party(.adult, isSuspended: true), to: Party(.adult), tie: .stranger)
        #expect(suspended.allows(channel) == (channel == .roster))
    }

    @Test func anAdultStrangerComesToLeadOnlyTeenagersWhoJoinedAnAdultsPublicGroup() {
        func takes(_ company: Reach.Company, from last: AgeGroup, over member: Party) -> Bool {
            Reach(from: Party(.adult), to: member, tie: .stranger)
                .letsTakeTheLead(of: company, alone: false, from: Party(last), isCoLeader: false)
        }
        #expect(takes(.publicGroup, from: .adult, over: Party(.teen)))
        #expect(!takes(.publicGroup, from: .adult, over: Party(.teen, isSupervised: true)))
        #expect(!takes(.publicGroup, from: .teen, over: Party(.teen)))
        #expect(!takes(.privateGroup, from: .adult, over: Party(.teen)))
    }
}
