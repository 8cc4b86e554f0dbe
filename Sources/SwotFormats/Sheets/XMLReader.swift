import CExpat
import SwotRules

/// Reads an XML entry of a zip as it unpacks. Names are given without their prefixes.
final class XMLReader {
    enum Event {
        case open(String, attributes: [String: String])
        case text(String)
        case close(String)
    }

    private static let mostBytes = 200 << 20

    private var events: [Event] = []
    private var declaresEntities = false

    static func read(_ entry: String, in zip: ZipFile, _ take: (Event) throws -> Void) throws {
        let damaged = Invalid("damagedFile", "“\(entry)” in this workbook is damaged. Save the workbook again.")
        guard let parser = XML_ParserCreate(nil) else { throw damaged }
        defer { XML_ParserFree(parser) }
        let reader = XMLReader()
        reader.listen(to: parser)
        func parse(_ piece: ZipFile.Piece, isLast: Bool) throws {
            let start = piece.baseAddress?.assumingMemoryBound(to: CChar.self)
            let status = XML_Parse(parser, start, Int32(piece.count), isLast ? 1 : 0)
            guard status == XML_STATUS_OK, !reader.declaresEntities else { throw damaged }
            try reader.events.forEach(take)
            reader.events.removeAll(keepingCapacity: true)
        }
        try zip.read(entry, atMost: mostBytes) { try parse($0, isLast: false) }
        try parse(ZipFile.Piece(start: nil, count: 0), isLast: true)
    }

    private func listen(to parser: XML_Parser) {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { reader, name, list in
            var attributes: [String: String] = [:]
            var index = 0
            while let key = list?[index], let value = list?[index + 1] {
                attributes[XMLReader.local(key)] = String(cString: value)
                index += 2
            }
            XMLReader.at(reader)?.events.append(.open(XMLReader.local(name), attributes: attributes))
        }
        XML_SetEndElementHandler(parser) { XMLReader.at($0)?.events.append(.close(XMLReader.local($1))) }
        XML_SetCharacterDataHandler(parser) { reader, start, count in
            let bytes = UnsafeRawBufferPointer(start: start, count: Int(count))
            XMLReader.at(reader)?.events.append(.text(String(decoding: bytes, as: UTF8.self)))
        }
        // No spreadsheet declares entities, and they can make a small file a huge one.
        XML_SetEntityDeclHandler(parser) { reader, _, _, _, _, _, _, _, _ in
            XMLReader.at(reader)?.declaresEntities = true
        }
    }

    private static func at(_ address: UnsafeMutableRawPointer?) -> XMLReader? {
        address.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
    }

    private static func local(_ name: UnsafePointer<CChar>?) -> String {
        guard var start = name else { return "" }
        var next = start
        while next.pointee != 0 {
            if next.pointee == UInt8(ascii: ":") { start = next + 1 }
            next += 1
        }
        return String(cString: start)
    }
}
