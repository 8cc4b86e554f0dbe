import CPostgres
import SwotRules

/// libpq's messages quote the parts of a URL. When a password has a character that should have been escaped, those
/// parts are pieces of the password.
enum PostgresAddress {
    static let advice =
        "In the URL's user name and password, write % as %25, @ as %40, / as %2F, ? as %3F, # as %23, & as %26 "
        + "and a space as %20. Or leave the password out, and give it in PGPASSWORD or ~/.pgpass."

    /// Whether the URL can be read in one way only, so that what libpq says of it holds no password.
    static func isPlain(_ url: String) -> Bool {
        guard let options = PQconninfoParse(url, nil) else { return false }
        defer { PQconninfoFree(options) }
        var option = options
        while let name = option.pointee.keyword {
            if String(cString: name) == "port", let port = option.pointee.val,
                !String(cString: port).allSatisfy({ $0 == "," || $0.isNumber })
            {
                return false
            }
            option += 1
        }
        let rest = url.pieces(between: "://").dropFirst().joined(separator: "://").pieces(between: "@")
        return rest.count == 1 || rest.count == 2 && !rest[0].holds("/") && !rest[0].holds("?")
    }
}
