import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// A picture or a sound that is ready to be stored, which it is only without its metadata.
struct MediaFile: Sendable {
    let type: String
    let bytes: [UInt8]
    let hash: String

    init(type: String, bytes: [UInt8]) {
        (self.type, self.bytes) = (type, Metadata.stripped(bytes))
        hash = Secret.hash(self.bytes)
    }
}
