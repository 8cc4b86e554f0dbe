import SwotRules

/// Checks a WebVTT file. A browser drops a cue that it cannot read without telling anyone.
enum Captions {
    /// The file as UTF-8, the only encoding that browsers take for captions.
    static func bytes(of file: TextFile) -> [UInt8] {
        let lines = file.lines.drop(while: \.isBlank)
        if lines.first?.text.hasPrefix("WEBVTT") != true {
            file.fault(at: 1, "Captions must be WebVTT. Start the file with the line “WEBVTT”.")
        }
        let timings = lines.filter { $0.text.holds("-->") }
        if timings.isEmpty { file.fault(at: 1, "There are no captions here. Add each one under its times.") }
        for line in timings where !isTiming(line.text) {
            file.fault(at: line.number, "Write the times as “00:01.000 --> 00:04.500”, with the earlier one first.")
        }
        return Array((lines.map(\.text).joined(separator: "\n").trimmed + "\n").utf8)
    }

    private static func isTiming(_ text: String) -> Bool {
        let times = text.pieces(between: "-->").map { $0.split(whereSeparator: \.isWhitespace).first ?? "" }
        guard times.count == 2, let start = milliseconds(times[0]), let end = milliseconds(times[1]) else {
            return false
        }
        return start < end
    }

    private static func milliseconds(_ time: Substring) -> Int? {
        let shape = String(time.map { $0.isASCII && $0.isNumber ? "0" : $0 })
        guard ["00:00.000", "0:00:00.000", "00:00:00.000"].contains(shape) else { return nil }
        let parts = Array(time.split { !$0.isNumber }.compactMap { Int($0) }.reversed())
        guard parts[1] < 60, parts[2] < 60 else { return nil }
        return zip(parts, [1, 1000, 60_000, 3_600_000]).reduce(0) { $0 + $1.0 * $1.1 }
    }
}
