import FoundationEssentials
import SwotFormats
import SwotRules
import Testing

struct PackingTests {
    private func faults(inZip zip: [UInt8]) -> [String] {
        Draft.faults { () throws(CourseFaults) in try CoursePackage(zip: zip) }
    }

    /// Where the zip's directory describes its last file.
    private func lastEntry(in zip: [UInt8]) throws -> Int {
        try #require(zip.indices.last { zip[$0...].starts(with: [0x50, 0x4B, 1, 2]) })
    }

    @Test func aZipWithATopFolderAndClutterReadsLikeItsFiles() throws {
        let clutter = ["__MACOSX/Tea/._course.md", "Tea/.DS_Store", "Tea/._01-boil.md", "Tea/README.md", "Tea/empty"]
        let files = Draft().list.map { ("Tea/" + $0.path, $0.bytes) } + clutter.map { ($0, []) }
        let package = try CoursePackage(zip: CoursePackage.zip(files))
        #expect(try package.course.json.text == Draft().read().course.json.text)
        #expect(try package.media.map(\.bytes) == Draft().read().media.map(\.bytes))
    }

    @Test(arguments: ["../out.md", "a/../../out.md", "/etc/out.md", "C:/out.md", "..\\out.md", "__MACOSX/../../out"])
    func aPathThatEscapesIsRefusedByName(path: String) throws {
        let draft = Draft().writing("Hello", to: path)
        for faults in [draft.faults, faults(inZip: try CoursePackage.zip(draft.list))] {
            #expect(faults.count == 1 && faults.allSatisfy { $0.hasPrefix(path + ": This path") })
        }
    }

    @Test func aLinkInAZipIsRefusedByName() throws {
        var zip = try CoursePackage.zip(Draft().list + [("link.md", Array("../secret".utf8))])
        zip[try lastEntry(in: zip) + 41] = 0xA1
        #expect(faults(inZip: zip).first?.hasPrefix("link.md: This is a link") == true)
    }

    @Test func aZipThatUnpacksPastTheLimitIsRefusedWhateverSizeItDeclares() throws {
        var zip = try CoursePackage.zip([("big.mp4", [UInt8](repeating: 0, count: CoursePackage.mostBytes + 1))])
        #expect(faults(inZip: zip) == ["big.mp4: This file takes the course past its limit of 50 MB. Make it smaller."])
        let entry = try lastEntry(in: zip)
        zip.replaceSubrange(entry + 24..<entry + 28, with: [1, 0, 0, 0])
        #expect(faults(inZip: zip).first?.hasPrefix("big.mp4: ") == true)
    }

    @Test func tooManyFilesAreRefused() throws {
        let zip = try CoursePackage.zip((0...CoursePackage.mostFiles).map { ("\($0).txt", [1]) })
        #expect(faults(inZip: zip) == ["500.txt: The course has more than 500 files. Remove some."])
    }

    @Test(arguments: ["", "PK", "Hello, this is not a zip at all."])
    func whatIsNotAZipIsRefused(text: String) {
        #expect(faults(inZip: Array(text.utf8)).count == 1)
    }

    @Test func aFolderIsReadButItsLinksAreNotFollowed() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder.appending(path: "media"), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for file in Draft().list { try Data(file.bytes).write(to: folder.appending(path: file.path)) }
        #expect(try CoursePackage(path: folder.path).course.json.text == Draft().read().course.json.text)

        try FileManager.default.createSymbolicLink(atPath: folder.path + "/media/up", withDestinationPath: "..")
        let faults = Draft.faults { () throws(CourseFaults) in try CoursePackage(folder: folder.path) }
        #expect(faults.first?.hasPrefix("media/up: This is a link") == true)
    }
}
