import SwotStore

/// The name of something that is set once for the whole server.
package struct Setting {
    package let name: String

    package init(name: String) {
        self.name = name
    }

    package static let siteName = Setting(name: "site_name")
    package static let fullAccountAge = Setting(name: "full_account_age")
    /// The hash of the secret in the link that makes the operator's account.
    package static let operatorInvitation = Setting(name: "operator_invitation")
}

extension Transaction {
    package func setting(_ setting: Setting) throws -> String? {
        try value("SELECT value FROM settings WHERE name = \(setting.name)")
    }

    package func set(_ setting: Setting, to value: String?) throws {
        try run("DELETE FROM settings WHERE name = \(setting.name)")
        if let value { try run("INSERT INTO settings (name, value) VALUES (\(setting.name), \(value))") }
    }
}
