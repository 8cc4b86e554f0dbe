import Testing

@testable import SwotRules

struct VerbalSafety {
    /// A list of the test's own, in ROT13 like the app's.
    static let unfit = Set(
        """
        nany nahf nefr nff onfgneq ovgpu oybbq obbo oen ohz ohgg pbpx pbba pbecfr penc phz phag qnza qrnq qrngu qvpx
        qvr qvrq qeht qlxr rivy snt sneg sng spx shpx shx tnl tber tha ungr uryy ubzb vqvbg wnc wrj xvyy xvyyrq xxx
        xabo zheqre anxrq anmv avt ahqr cnxv crr cravf cvff cbb cbea ceng chor chff encr frk frkl funt fuvg fynt
        fynir fyhg fbq fcnm fgno fghcvq fhpx gvg gvgf gheq gjng htyl jnax jne jrr juber jbt jgs
        """.letterRuns.map { String(decoding: $0.utf8.map { ($0 - 84) % 26 + 97 }, as: UTF8.self) })

    /// No puzzle should set a child hunting for these, but a life story or a piece on nature needs them.
    private static let fitForProse: Set = ["dead", "death", "died", "fat", "killed", "suck", "war"]

    static func unfitWords(in text: String, isProse: Bool = false) -> [String] {
        let words = text.swapping("**", for: "").lowercased().letterRuns.filter(unfit.contains)
        return words.filter { !isProse || !fitForProse.contains($0) }
    }

    @Test func theContentHoldsNothingUnfit() {
        for name in VerbalContent.files.map(\.name) + ["sources/vocabulary.list"] {
            let found = Self.unfitWords(in: VerbalContent.text(of: name), isProse: name.hasPrefix("passages/"))
            #expect(found == [], "\(name)")
        }
    }

    @Test func theScreenStopsWhatChanceCouldSpell() {
        #expect(Self.unfitWords(in: "A **K**ILL joy") == ["kill"])
        #expect(!WordScreen.allows(["AB", "XKILL"]))
        #expect(!WordScreen.allows(["gun"]))
        #expect(WordScreen.allows(["BEGUN", "QRST"]))
    }

    @Test func theVocabularyIsSpeltCorrectly() {
        let words = VerbalContent.rows(of: "sources/vocabulary.list").flatMap { $0[0].cut() }
        #expect(words.count > 1_500)
        #expect(words.filter { !VerbalContent.isWord($0) } == [])
    }
}
