// Frozen. See Released.swift.

enum WordProse {
    static func list(_ items: [String]) -> String {
        guard let last = items.last, items.count > 1 else { return items.joined() }
        return items.dropLast().joined(separator: ", ") + " and " + last
    }

    static func capitalised(_ text: String) -> String { text.prefix(1).uppercased() + String(text.dropFirst()) }

    static func letters(_ word: String) -> [String] { word.utf8.map { String(decoding: [$0], as: UTF8.self) } }

    static func place(_ index: Int) -> String { index < 3 ? ["1st", "2nd", "3rd"][index] : "\(index + 1)th" }
}

struct WordRow: Sendable {
    let fields: [String]

    init(_ line: String) { fields = line.pieces(between: "|").map { $0.trimmed } }

    subscript(field: Int) -> String { field < fields.count ? fields[field] : "" }

    func words(_ field: Int) -> [String] { self[field].pieces(between: " ").filter { !$0.isEmpty } }

    func phrases(_ field: Int) -> [String] { self[field].pieces(between: ", ").filter { !$0.isEmpty } }
}

enum WordScreen {
    private static let anywhere = decode(
        """
        nany nahf nefr nff ovgpu obbo ohttre ohz pyvg pag pbpx pbx pbba penc phz phag qnza qvpx qvx qlxr snt sneg
        spx shp shx shk tnl wrj wvm xvxr xvyy xxx xbx xhag xlf anmv avt cnxv crqb cravf cvff cbb cbea cevpx chor
        chff encr frk funt fuvg fug fynt fyhg fbq fcnm fcvp fhpx gneq gvg gheq gjng int jnax jube jbt jgs kkk
        """)

    private static let whole = decode(
        """
        ow oen of ohgg qrnq qvr qvrq qvrf qeht qhzo rivy sng ss sh tnfu tbo tbq tber tha ungr uryy ubr ubzb wnc xx
        xabo as abo ahqr crr cvt cvzc cvf cbk cc ceng chf fung fvpx fynir fabg ff fgno fgq htyl iq jne jrr jbc
        """)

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

    private static func decode(_ list: String) -> [(letters: UInt64, mask: UInt64)] {
        list.utf8.split { $0 < 97 }.map { word in
            let letters = word.reduce(UInt64(0)) { $0 << 5 | UInt64(($1 - 97 + 13) % 26 + 1) }
            return (letters, UInt64.max >> UInt64(64 - 5 * word.count))
        }
    }
}

struct WordWalk {
    let row: WordRow
    private let turn: UInt64

    init?(_ file: String, _ recipe: Recipe) {
        let rows = recipe.words.rows(of: file, at: recipe.difficulty)
        guard !rows.isEmpty else { return nil }
        let count = UInt64(rows.count)
        let seed = UInt64(recipe.seed)
        let index = seed * Self.stride(through: count) % count
        row = WordRow(rows[Int(index)])
        turn = seed / count + index
    }

    func variant(of count: Int) -> Int { Int(turn % UInt64(max(count, 1))) }

    private static func stride(through count: UInt64) -> UInt64 {
        var stride = count * 3 / 8 + 1
        while !areCoprime(stride, count) { stride += 1 }
        return stride
    }

    private static func areCoprime(_ first: UInt64, _ second: UInt64) -> Bool {
        second == 0 ? first == 1 : areCoprime(second, first % second)
    }
}
