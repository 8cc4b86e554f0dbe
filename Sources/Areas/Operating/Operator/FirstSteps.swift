import AccountsArea
import SwotCore
import SwotHTTP
import SwotStore

extension Setting {
    /// The operator has said who may sign up, even if only to leave it open.
    static let signUpChosen = Setting(name: "sign_up_chosen")
}

/// Which of a new server's first steps are done.
struct FirstSteps: Codable {
    let name: Bool
    let signUp: Bool
    let invite: Bool
    let https: Bool
    let mail: Bool
    let backups: Bool

    init(_ db: Transaction, of services: Services, for request: Request) throws {
        name = try db.setting(.siteName)?.isEmpty == false
        signUp = try db.isInviteOnly() || db.setting(.signUpChosen) != nil
        invite = try db.countAccounts() > 1 || db.hasSignUpLink(at: services.clock.now)
        https = request.isSecure || services.configuration.publicURL?.hasPrefix("https:") == true
        mail = try services.configuration.mail != nil && db.setting(.mailFailure) == nil
        let backup = try BackupState(db)
        backups = backup.lastAt != nil && backup.failure == nil
    }
}
