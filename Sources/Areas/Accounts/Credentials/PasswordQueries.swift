import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    func owner(ofResetLink secret: String, at now: Instant) throws -> LinkOwner {
        LinkOwner(username: try account(account(withLink: secret, for: .reset, at: now), at: now).username)
    }

    /// Whatever someone who knew the old password may have started ends with it. Gives the sign-ins that ended.
    ///
    /// `setter` is whoever chose the new one, if they are signed in. Their own sign-in goes on.
    func setPassword(_ hash: String, of account: ID<Account>, for setter: Learner?, by call: Call<some RequestBody>)
        throws -> [Learner]
    {
        try setPasswordHash(hash, of: account)
        try raise(PasswordChanged(of: account))
        try lapseLinks(of: account, setBy: setter, at: call.now)
        try dropLetters(to: account)
        if let email = try self.account(account, at: call.now).email, call.mayWrite(to: "changed " + email) {
            try queue(.passwordChanged, to: account, at: call.now)
        }
        return try endSignIns(of: account, except: setter)
    }
}

/// Whatever gives a way in, and could have been made by someone who knew the old password, must end.
package struct PasswordChanged: Happening {
    package let of: ID<Account>
}
