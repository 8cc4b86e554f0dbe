import CSodium
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// The server's signed word that it took something. A device keeps it, and gives it back if the database loses the thing.
package struct Receipt: Codable, RequestBody, Sendable {
    /// Each has a route of its own to be given back to. These words are signed.
    package enum Kind: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case classWork, message
    }

    /// Devices keep one for 30 days, and may be away for as long again.
    static let daysRemembered = 60

    let kind: Kind
    /// The database has this for as long as it has the thing.
    let mark: String
    /// What was taken, as JSON. Devices treat it as opaque.
    let content: String
    let signature: String
}

extension Setting {
    /// Older than any backup that it is in, so a database that has gone back still knows its own receipts.
    package static let receiptKey = Setting(name: "receipt_key")
}

extension Transaction {
    /// Signs for something that this transaction stores.
    package func receipt(
        _ kind: Receipt.Kind, for content: JSON, to account: ID<Account>, about subject: String = "", at now: Instant
    ) throws -> Receipt {
        let mark = String(Secret.new().prefix(32))
        let forgotten = now.adding(seconds: -Receipt.daysRemembered * 86_400)
        try run(
            """
            DELETE FROM receipts WHERE secret_mark IN (
                SELECT secret_mark FROM receipts WHERE account_id = \(account) AND given_at < \(forgotten) LIMIT 10)
            """)
        try noteReceipt(mark, of: account, about: subject, at: now)
        return try sign(kind, content.adding(["account": account.json]), mark: mark)
    }

    package func sign(_ kind: Receipt.Kind, _ content: JSON, mark: String) throws -> Receipt {
        let text = content.text
        return Receipt(kind: kind, mark: mark, content: text, signature: try signature(of: kind, mark, text))
    }

    /// What a receipt says, if this server signed it.
    package func content(of receipt: Receipt, as kind: Receipt.Kind) throws -> JSON {
        let expected = try signature(of: kind, receipt.mark, receipt.content)
        // Comparing hashes takes a time that says nothing of the signature.
        guard Secret.hash(expected) == Secret.hash(receipt.signature) else {
            throw Invalid(.badReceipt, "This server did not give this receipt.")
        }
        return try JSON(parsing: receipt.content)
    }

    /// Says no if the database has what the receipt is for. Otherwise the caller must put that back.
    package func redeem(
        _ receipt: Receipt, saying content: JSON, by account: ID<Account>, about subject: String = "", at now: Instant
    )
        throws -> Bool
    {
        guard try content.read("account") == account else { throw Problem.notFound }
        guard try !holds(receipt.mark) else { return false }
        try noteReceipt(receipt.mark, of: account, about: subject, at: now)
        return true
    }

    /// The receipt for an ``Ending`` has that one's mark.
    package func holds(_ mark: String) throws -> Bool {
        try exists(
            "SELECT 1 FROM receipts WHERE secret_mark = \(mark) UNION ALL SELECT 1 FROM endings WHERE mark = \(mark)")
    }

    private func noteReceipt(_ mark: String, of account: ID<Account>, about subject: String, at now: Instant) throws {
        try run(
            """
            INSERT INTO receipts (secret_mark, account_id, subject, given_at)
            VALUES (\(mark), \(account), \(subject), \(now))
            """)
    }

    private func signature(of kind: Receipt.Kind, _ mark: String, _ content: String) throws -> String {
        guard let secret = try setting(.receiptKey) else { throw StoreError("The key for receipts is missing.") }
        let signed = [kind.rawValue, mark, content].json.bytes
        var code = [UInt8](repeating: 0, count: 32)
        crypto_auth(&code, signed, UInt64(signed.count), Secret.digest(Array(secret.utf8)))
        return Hex.text(of: code)
    }
}
