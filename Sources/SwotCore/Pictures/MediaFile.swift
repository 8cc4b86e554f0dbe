/// A picture or a sound that is ready to be stored, which it is only without its metadata.
package struct MediaFile: Sendable {
    package let type: String
    package let bytes: [UInt8]
    package let hash: String

    package init(type: String, bytes: [UInt8]) {
        (self.type, self.bytes) = (type, Metadata.stripped(bytes))
        hash = Secret.hash(self.bytes)
    }
}

extension MediaFile {
    package init(type: String, bytes: [UInt8], hash: String) {
        (self.type, self.bytes, self.hash) = (type, bytes, hash)
    }
}
