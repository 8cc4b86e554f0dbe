/// Keeps rude and frightening words out of codes and letter groups, where chance could spell one.
///
/// The lists are in ROT13 so that a curious child who opens the download does not meet them.
/// `scripts/words/lexicon.py` reads them from here.
enum WordScreen {
    private static let anywhere = decode(
        """
        nany nahf nefr nff ovgpu obbo ohttre ohz pyvg pag pbpx pbx pbba penc phz phag qnza qvpx qvx qlxr snt sneg
        spx shp shx shk tnl wrj wvm xvxr xvyy xxx xbx xhag xlf anmv avt cnxv crqb cravf cvff cbb cbea cevpx chor
        chff encr frk funt fuvg fug fynt fyhg fbq fcnm fcvp fhpx gneq gvg gheq gjng int jnax jube jbt jgs kkk
        """)

    /// These are harmless inside a longer group.
    private static let whole = decode(
        """
        ow oen of ohgg qrnq qvr qvrq qvrf qeht qhzo rivy sng ss sh tnfu tbo tbq tber tha ungr uryy ubr ubzb wnc xx
        xabo as abo ahqr crr cvt cvzc cvf cbk cc ceng chf fung fvpx fynir fabg ff fgno fgq htyl iq jne jrr jbc
        """)

    /// Whether every one of these groups of letters is fit to show, in either case.
    static func allows(_ groups: [String]) -> Bool {
        groups.allSatisfy { group in
            let letters = group.utf8.map { $0 | 0x20 }
            return !whole.contains(letters) && !letters.indices.contains { startsBadly(letters[$0...]) }
        }
    }

    private static func startsBadly(_ letters: ArraySlice<UInt8>) -> Bool {
        let first = letters.first
        return anywhere.contains { $0.first == first && letters.starts(with: $0) }
    }

    private static func decode(_ list: String) -> [[UInt8]] {
        list.utf8.split { $0 < 97 }.map { word in word.map { ($0 - 97 + 13) % 26 + 97 } }
    }
}
