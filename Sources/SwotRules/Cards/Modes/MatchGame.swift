/// A board of fronts and backs to be paired against the clock.
struct MatchGame {
    struct Pick: AutoReadable {
        let tile: Int
        /// In milliseconds from the start.
        let at: Int  // json: in 0...2_147_483_647
    }

    private static let mostPairs = 6
    /// Milliseconds added for a wrong pair, so that tapping at random does not pay.
    private static let penalty = 1000

    private var tiles: [(pair: Int, face: Face)] = []
    private var matched: [Int] = []
    private var chosen: Int?
    /// The two tiles that were just found not to match.
    private var mismatch: [Int] = []
    private var misses = 0
    private var time: Int?

    /// No two tiles say the same, so each has one partner. Short cards are preferred, as they fit on a tile.
    init(_ cards: [HeldCard], seed: Int64) {
        let pairs = cards.map { Pair($0, isSwapped: false) }
        func fits(_ pair: Pair) -> Bool { max(pair.prompt.key.utf8.count, pair.answer.key.utf8.count) <= 120 }
        for pair in pairs.filter(fits) + pairs.filter({ !fits($0) }) where tiles.count < 2 * Self.mostPairs {
            let keys = [pair.prompt.key, pair.answer.key]
            guard keys[0] != keys[1], !tiles.contains(where: { keys.contains($0.face.key) }) else { continue }
            tiles += [(tiles.count / 2, pair.prompt), (tiles.count / 2, pair.answer)]
        }
        var dice = Dice(sent: seed)
        tiles = tiles.count < 4 ? [] : dice.shuffled(tiles)
    }

    /// `at` is in milliseconds from the start.
    mutating func pick(_ tile: Int, at: Int) throws(Invalid) {
        guard tiles.indices.contains(tile), !matched.contains(tiles[tile].pair) else {
            throw Invalid(.outOfTurn, "That tile is not on the board.")
        }
        mismatch = []
        guard let first = chosen else {
            chosen = tile
            return
        }
        chosen = nil
        guard first != tile else { return }
        guard tiles[first].pair == tiles[tile].pair else {
            (mismatch, misses) = ([first, tile], misses + 1)
            return
        }
        matched.append(tiles[tile].pair)
        // A stack's best time is from a millisecond to a day.
        let total = Int64(at) + Int64(misses) * Int64(Self.penalty)
        if 2 * matched.count == tiles.count { time = Int(min(max(total, 1), 86_400_000)) }
    }

    var view: MatchView {
        let shown = tiles.indices.map { MatchView.Tile(face: tiles[$0].face, state: state(ofTile: $0)) }
        return MatchView(
            tiles: shown, done: matched.count, total: tiles.count / 2, misses: misses, penalty: misses * Self.penalty,
            time: time)
    }

    private func state(ofTile place: Int) -> MatchView.Tile.State {
        if matched.contains(tiles[place].pair) { return .matched }
        return place == chosen ? .chosen : mismatch.contains(place) ? .missed : .open
    }
}

/// A game of match as the screen shows it.
struct MatchView: AutoWritable {
    struct Tile: AutoWritable {
        enum State: String, JSONWritable {
            case open, chosen, missed, matched
        }

        let face: Face
        let state: State
    }

    let tiles: [Tile]
    let done: Int
    let total: Int
    let misses: Int
    let penalty: Int
    let time: Int?
}
