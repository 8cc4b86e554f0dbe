import Testing

@testable import SwotRules

/// What Anki would find is tested beside Anki itself, in `e2e/cards/test_search.py`.
@Suite struct SearchTests {
    let phone = Phone()

    private func found(_ search: String) throws -> [String] { try phone.fronts(in: [:], ["search": search.json]) }

    @Test(arguments: [
        ("(a", "never closed"), ("a)", "never opened"), ("\"a", "quotation mark"), ("a or", "between two"),
        ("()", "nothing between"), ("is:odd", "After “is:”"), ("flag:9", "1 to 7"), ("prop:ivl", "a sign"),
        ("prop:size>1", "After “prop:”"), ("rated:x", "number of days"), ("rated:1:5", "1 for Again"),
        ("re:[a", "no partner"), ("\"re:(?=a)\"", "cannot read"), ("re:a{3,1}", "cannot read"),
        ("\"re:(a{99}){99}\"", "too long"), ("preset:x", "cannot search by"),
        (String(repeating: "(", count: 500), "too many brackets"), (String(repeating: "a", count: 1001), "longer than"),
    ])
    func aSearchThatCannotBeReadSaysWhy(search: String, words: String) throws {
        #expect(try Sentence(json: phone.call("searchProblem", ["search": search.json])).english.holds(words))
    }

    @Test func whatIsNotSyntaxIsWords() throws {
        _ = try phone.stack(["at 3:30", "f(x)", "5 - 2", "red blood"])
        #expect(
            try ["3:30", "f(x", "5 - 2", "“red blood”"].flatMap(found) == ["at 3:30", "f(x)", "5 - 2", "red blood"])
    }

    @Test(arguments: [
        ("a+?", "caab", "c<a><a>b"), ("(a|ab)(c|bcd)", "abcd", "<abcd>"), ("\\bé\\w{1,2}", "Été étés", "<Été> <été>s"),
        ("[^a-c\\d]+$", "a1XY", "a1<XY>"), ("x*", "axb", "<>a<x>b<>"), ("(?-i)a|[A-C]", "Aab", "<A><a>b"),
    ])
    func aPatternFindsTheFirstAndThenTheNext(source: String, text: String, expected: String) throws {
        #expect(try Pattern(source).replacing(in: text) { "<" + ($0[0] ?? "") + ">" } == expected)
    }

    @Test func noPatternTakesForEver() throws {
        #expect(try !Pattern("(a*)*(a|aa)+b").isFound(in: String(repeating: "a", count: 5000)))
    }

    @Test func aFilterFindsJustItsTagWhateverIsInIt() throws {
        let tags = ["a* (b) \"c\"", "ab (b) \"c\""]
        let cards = tags.map { ["front": $0.json, "back": "x", "tags": [$0.json]] as JSON }
        try phone.call("addStack", ["title": "Odd", "cards": .array(cards)])
        let filter: JSON = ["key": "tag", "value": tags[0].json]
        let search = try String(json: phone.call("narrowSearch", ["search": "x or y", "filters": [filter]]))
        #expect(try found(search) == [tags[0]])
    }

    @Test func aBranchOfTagsCountsEachCardOnce() throws {
        let cards = [["A::b", "a::C::d"], ["A"], ["z"]].map { ["front": "f", "back": "b", "tags": $0.json] as JSON }
        try phone.call("addStack", ["title": "Tagged", "cards": .array(cards)])
        func branches(_ under: JSON) throws -> [String] {
            try [JSON](json: phone.call("tagBranches", under)).map {
                try "\($0.read("tag", as: String.self)) \($0["cards"].text) \($0["hasBranches"].text)"
            }
        }
        #expect(try branches([:]) == ["A 2 true", "z 1 false"])
        #expect(try branches(["under": "A"]) == ["A::b 1 false", "a::C 1 true"])
    }

    @Test func aSavedSearchIsReplacedAndRemovedByItsName() throws {
        for (name, search) in [("b", "old"), ("A", "is:due"), ("b", "new"), ("c", "x"), ("c", "")] {
            try phone.call("saveSearch", ["name": name.json, "search": search.json])
        }
        phone.restart()
        #expect(
            try phone.call("savedSearches").text == #"[{"name":"A","search":"is:due"},{"name":"b","search":"new"}]"#)
    }

    @Test func replacingWordsLeavesMarkupAndGapsAloneAndReachesANoteOnce() throws {
        let stack = try phone.stack([])
        let fields = ["<b>a</b> {{c1::b c}} &amp; {{c2::C}}", ""]
        let note: JSON = ["type": ID<NoteType>.gaps.json, "fields": fields.json, "tags": []]
        try phone.call("saveNote", stack.adding(["note": note]))
        let (cards, before) = (try phone.call("cardIDs"), try phone.cards(in: [:]).json.text)
        let done = try phone.call("replaceInNotes", ["find": "c", "replacement": "c<c", "cards": cards])
        #expect(try found("\"b c<c & c<c\"").count == 2)
        try phone.call("undoChanges", done)
        #expect(try phone.cards(in: [:]).json.text == before)
    }

    @Test(arguments: [true, false])
    func aSearchIsStudiedWithOrWithoutTheSchedule(counts: Bool) throws {
        _ = (try phone.stack(["cat", "dog"]), try phone.stack(["catfish"]))
        let hand = try phone.call("deal", ["search": "cat", "mode": "flip", "seed": 1.json, "isShuffled": false.json])
        #expect(try hand.read("cards", as: [JSON].self).map { try $0.read("front") } == ["cat", "catfish"])
        let pile = try phone.call("cardIDs", ["search": "cat"])
        try phone.call("drill", ["pile": pile, "rating": "good", "counts": counts.json])
        #expect(try found("rated:1") == (counts ? ["cat"] : []))
    }
}
