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

    static func unfitWords(in text: String) -> [String] {
        text.swapping("**", for: "").lowercased().letterRuns.filter(unfit.contains)
    }

    @Test func theContentHoldsNothingUnfit() {
        for name in VerbalContent.files.map(\.name) + ["sources/vocabulary.list"] {
            #expect(Self.unfitWords(in: VerbalContent.text(of: name)) == [], "\(name)")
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
