import FoundationEssentials
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

extension [UInt8] {
    var base64: String { Data(self).base64EncodedString() }

    /// The unpadded form for URLs, which JSON Web Tokens and Web Push use.
    var base64URL: String { base64.swapping("+", for: "-").swapping("/", for: "_").swapping("=", for: "") }

    init?(base64URL text: String) {
        let plain = text.swapping("-", for: "+").swapping("_", for: "/").swapping("=", for: "")
        let padding = String(repeating: "=", count: (4 - plain.utf8.count % 4) % 4)
        guard let data = Data(base64Encoded: plain + padding) else { return nil }
        self.init(data)
    }
}
