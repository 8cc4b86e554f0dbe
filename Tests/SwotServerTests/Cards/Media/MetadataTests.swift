import SwotRules
import Testing

@testable import SwotCore

@Suite struct MetadataTests {
    /// Real pictures are tried from outside, in `test_photographs.py`. This is for files that are cut or damaged.
    @Test(arguments: 0..<8)
    func aPlaceIsRemovedAndNoDamageMakesAFileGrow(seed: Int) {
        func box(_ name: String, _ body: [UInt8]) -> [UInt8] { [0, 0, 0, UInt8(body.count + 8)] + name.utf8 + body }
        let place = Array("+53.80-001.55".utf8)
        let item = box("infe", [2, 0, 0, 0, 0, 1, 0, 0] + "Exif".utf8)
        let extent: [UInt8] = [1, 0, 0, 0, 0x44, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 13]
        let items: [UInt8] =
            [0, 0, 0, 0] + box("iinf", [0, 0, 0, 0, 0, 1] + item) + box("iloc", extent) + box("idat", place)
        let files: [[UInt8]] = [
            [0xFF, 0xD8, 0xFF, 0xE1, 0, 15] + place + [0xFF, 0xDA, 0, 3, 0, 1, 0xFF, 0, 2, 0xFF, 0xD9] + place,
            Array("GIF89a".utf8) + [1, 0, 1, 0, 0, 0, 0, 0x21, 0xFE, 13] + place + [0, 0x3B],
            box("ftyp", Array("M4A ".utf8)) + box("moov", box("udta", place)),
            box("ftyp", Array("avif".utf8)) + box("meta", items),
        ]
        var dice = Dice(seed: UInt64(seed))
        for file in files {
            #expect(!String(decoding: Metadata.stripped(file), as: UTF8.self).holds("53.80"))
            for _ in 0..<300 {
                var damaged = Array(file.prefix(dice.roll(12...file.count)))
                for _ in 0..<dice.roll(0...3) {
                    damaged[dice.roll(2...damaged.count - 1)] = dice.pick([0, 1, 8, 0x7F, 0xFF])
                }
                #expect(Metadata.stripped(damaged).count <= damaged.count)
            }
            #expect(Metadata.stripped(Metadata.stripped(file)) == Metadata.stripped(file))
        }
    }
}
