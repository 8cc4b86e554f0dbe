import FoundationEssentials
import SwotRules

extension [UInt8] {
    package var base64: String { Data(self).base64EncodedString() }

    /// The unpadded form for URLs, which JSON Web Tokens and Web Push use.
    package var base64URL: String { base64.swapping("+", for: "-").swapping("/", for: "_").swapping("=", for: "") }

    package init?(base64URL text: String) {
        let plain = text.swapping("-", for: "+").swapping("_", for: "/").swapping("=", for: "")
        let padding = String(repeating: "=", count: (4 - plain.utf8.count % 4) % 4)
        guard let data = Data(base64Encoded: plain + padding) else { return nil }
        self.init(data)
    }
}
