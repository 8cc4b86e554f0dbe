import SwotRules
import Testing

@Suite struct SignUpRulesTests {
    @Test(arguments: ["Abcdef1!", "correct horse battery", "Über£1234", "aaaaaaaaaaaaaaa"])
    func goodPasswordsAreTaken(password: String) {
        #expect(throws: Never.self) { try PasswordCheck(password).require() }
    }

    @Test(arguments: [
        ("Abcde1!", "8 characters"), ("abcdefg1!", "a capital"), ("Abcdefgh!", "a digit"), ("Abcdéfgh1", "a symbol"),
        ("aaaaaaaaaaaaaa", "a digit, a capital, a symbol"),
    ])
    func aPoorPasswordIsToldWhatItLacks(password: String, lack: String) {
        let refusal = #expect(throws: Invalid.self) { try PasswordCheck(password).require() }
        #expect(refusal?.message.hasPrefix("The password still needs \(lack).") == true)
    }

    @Test(arguments: ["2015-02-29", "2015-13-01", "15-01-01", "2027-01-01", "1899-12-31", ""])
    func impossibleBirthDatesAreRefused(text: String) throws {
        let today = try #require(Day("2026-06-01"))
        #expect(throws: Invalid.self) { try SignUpRules.birthDate(text, today: today) }
    }
}
