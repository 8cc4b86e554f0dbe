import CGD
import SwotRules
import Testing

@testable import SwotCore

/// A blue picture whose top left quarter is red.
private func picture(_ encode: (gdImagePtr?, UnsafeMutablePointer<Int32>) -> UnsafeMutableRawPointer?) -> [UInt8] {
    let image = gdImageCreateTrueColor(600, 400)
    defer { gdImageDestroy(image) }
    gdImageFilledRectangle(image, 0, 0, 599, 399, 0x0000FF)
    gdImageFilledRectangle(image, 0, 0, 299, 199, 0xFF0000)
    var count: Int32 = 0
    let bytes = encode(image, &count)
    defer { gdFree(bytes) }
    return Array(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
}

/// A JPEG whose Exif block holds an orientation and the name of a place.
private func photo(orientation: UInt8) -> [UInt8] {
    let tiff: [UInt8] = [
        0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0,
    ]
    let block = Array("Exif\0\0".utf8) + tiff + Array("GPS 53.8N 1.5W".utf8)
    var jpeg = picture { gdImageJpegPtr($0, $1, 90) }
    jpeg.insert(contentsOf: [0xFF, 0xE1, 0, UInt8(block.count + 2)] + block, at: 2)
    return jpeg
}

private func redCorners(of jpeg: [UInt8]) throws -> [String] {
    var jpeg = jpeg
    let image = try #require(gdImageCreateFromJpegPtr(Int32(jpeg.count), &jpeg))
    defer { gdImageDestroy(image) }
    #expect(image.pointee.sx == 256 && image.pointee.sy == 256)
    let corners: [(String, Int32, Int32)] = [("NW", 20, 20), ("NE", 235, 20), ("SW", 20, 235), ("SE", 235, 235)]
    return corners.filter { gdImageGetTrueColorPixel(image, $0.1, $0.2) >> 16 > 200 }.map(\.0)
}

@Suite struct PortraitTests {
    @Test(arguments: zip(1...8 as ClosedRange<UInt8>, ["NW", "NE", "SE", "SW", "NW", "NE", "SE", "SW"]))
    func aPhotoIsTurnedUprightAndLosesItsPlace(orientation: UInt8, corner: String) async throws {
        let made = try await Portrait.make(from: photo(orientation: orientation))
        #expect(try redCorners(of: made) == [corner])
        let text = String(decoding: made, as: UTF8.self)
        #expect(!text.holds("Exif") && !text.holds("53.8N"))
    }

    @Test func pngAndWebPAreTakenToo() async throws {
        for file in [picture(gdImagePngPtr), picture(gdImageWebpPtr), picture { gdImageWebpPtrEx($0, $1, 101) }] {
            #expect(PictureHeader(file).map { [$0.width, $0.height] } == [600, 400])
            #expect(try await redCorners(of: Portrait.make(from: file)) == ["NW"])
        }
    }

    @Test func aHugeClaimIsRefusedBeforeDecoding() async throws {
        let learner = try await School(on: .sqlite).pupil("learner")
        for side: [UInt8] in [[0, 0, 0x13, 0x89], [0xFF, 0xFF, 0xFF, 0xFF]] {
            var png = picture(gdImagePngPtr)
            png.replaceSubrange(16..<24, with: side + side)
            #expect(try await learner.caller.send("PUT", "profile/picture", body: png).code == "pictureTooBig")
        }
    }

    @Test func aDamagedHeaderIsReadWithoutACrash() {
        var dice = Dice(seed: 1)
        for file in [photo(orientation: 6), picture(gdImagePngPtr), picture(gdImageWebpPtr)] {
            #expect(PictureHeader(Array(file.prefix(16))) == nil)
            for _ in 0..<1000 {
                var damaged = Array(file.prefix(dice.roll(60...400)))
                for _ in 0..<3 { damaged[dice.roll(0...59)] = dice.pick([0, 1, 0x7F, 0xFF]) }
                #expect((1...8).contains(PictureHeader(damaged)?.orientation ?? 1))
            }
        }
    }

    @Test(arguments: Engine.allCases)
    func aPictureCanBeSetAndRemoved(on engine: Engine) async throws {
        let (learner, friend) = try await School(on: engine).twoFriends()
        #expect(
            try await learner.caller.send("PUT", "profile/picture", body: Array("<svg/>".utf8)).code == "badPicture")
        let person = try await learner.caller.send("PUT", "profile/picture", body: photo(orientation: 1)).json
        #expect(try await friend.list("friends")[0]["picture"] == person["picture"] && !person["picture"].isNull)
        try await learner.send("DELETE", "profile/picture")
        #expect(try await friend.list("friends")[0]["picture"].isNull)
        #expect(try await friend.send("GET", "people/\(learner.id)/picture") == 404)
    }
}
