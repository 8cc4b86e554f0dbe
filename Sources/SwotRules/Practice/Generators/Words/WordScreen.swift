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
            var packed: UInt64 = 0
            for letter in group.utf8 {
                packed = packed << 5 | UInt64(letter & 31)
                if anywhere.contains(where: { packed & $0.mask == $0.letters }) { return false }
            }
            return !whole.contains { packed == $0.letters }
        }
    }

    /// Five bits to a letter, so that a word is compared in one step. The mask covers the word's length.
    private static func decode(_ list: String) -> [(letters: UInt64, mask: UInt64)] {
        list.utf8.split { $0 < 97 }.map { word in
            let letters = word.reduce(UInt64(0)) { $0 << 5 | UInt64(($1 - 97 + 13) % 26 + 1) }
            return (letters, UInt64.max >> UInt64(64 - 5 * word.count))
        }
    }
}
