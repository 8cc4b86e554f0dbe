import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Setting {
    fileprivate static let deviceKey = Setting(name: "device_key")
}

/// A cookie by which a browser shows that it has signed in to an account before, so that others' guesses cannot lock it out.
///
/// It holds a random name and a keyed hash for each account. It signs nobody in, and says to nobody else whose they are.
struct KnownDevice {
    private static let cookieName = "swot_known"
    private static let mostAccounts = 10

    let name: String
    private let marks: [String]

    init(of request: Request) {
        let parts = (request.cookie(Self.cookieName) ?? "").pieces(between: ".").filter {
            $0.utf8.count == 16 && $0.utf8.allSatisfy { Hex.value(of: $0) != nil }
        }
        (name, marks) = (parts.first ?? String(Secret.new().prefix(16)), Array(parts.dropFirst()))
    }

    func knows(_ account: ID<Account>, _ db: Transaction) throws -> Bool { marks.contains(try mark(of: account, db)) }

    func cookie(adding account: ID<Account>, _ db: Transaction, for request: Request) throws -> SignInCookie {
        let mark = try mark(of: account, db)
        let all = [name] + (marks.filter { $0 != mark } + [mark]).suffix(Self.mostAccounts)
        return SignInCookie(
            named: Self.cookieName, value: all.joined(separator: "."), seconds: Stay.long.seconds, for: request)
    }

    private func mark(of account: ID<Account>, _ db: Transaction) throws -> String {
        String(Secret.hash("\(try db.setting(.deviceKey) ?? "") \(name) \(account)").prefix(16))
    }
}

extension Call {
    /// The cookie that remembers this device for the account. A sign-in that does not stay leaves nothing that lasts.
    func rememberingDevice(for signedIn: SignedIn) async throws -> SignInCookie? {
        guard signedIn.stay == .long else { return nil }
        return try await services.store.read {
            try KnownDevice(of: request).cookie(adding: signedIn.account.id, $0, for: request)
        }
    }
}
