/// What a password must be: 8 or more characters with a digit, a capital and a symbol, or any 15 or more.
public struct PasswordCheck: Sendable, AutoWritable {
    /// Longer passwords are refused before any work is spent on hashing them.
    static let longest = 1000

    private let length: Int
    let hasDigit: Bool  // json: "digit"
    let hasCapital: Bool  // json: "capital"
    let hasSymbol: Bool  // json: "symbol"
    var hasEight: Bool { length >= 8 }  // json: "eight"
    var hasFifteen: Bool { length >= 15 }  // json: "fifteen"

    /// Looks at a password.
    public init(_ password: String) {
        let scalars = password.unicodeScalars
        length = scalars.count
        hasDigit = scalars.contains { $0.isASCIIDigit }
        hasCapital = password.unicodeScalars.contains { $0.lower != $0 }
        hasSymbol = scalars.contains { scalar in
            switch scalar.value {
            case ..<0x80: !scalar.isASCIILetter && !scalar.isASCIIDigit
            // The blocks of punctuation, currency signs, shapes and emoji.
            case 0xA1...0xBF, 0xD7, 0xF7, 0x2000...0x2BFF, 0x3000...0x303F, 0x1F000...0x1FAFF: true
            default: false
            }
        }
    }

    var isGood: Bool {  // json: "good"
        length <= Self.longest && (hasFifteen || hasEight && hasDigit && hasCapital && hasSymbol)
    }

    /// Says what a poor password lacks.
    public func require() throws(Invalid) {
        guard length <= Self.longest else {
            throw Invalid(.longPassword, "The password is longer than \(Self.longest) characters. Shorten it.")
        }
        guard !isGood else { return }
        let needs = [
            (hasEight, "8 characters"), (hasDigit, "a digit"), (hasCapital, "a capital"), (hasSymbol, "a symbol"),
        ]
        let lacking = needs.filter { !$0.0 }.map { $0.1 }.joined(separator: ", ")
        throw Invalid(.weakPassword, "The password still needs \(lacking). Or make it 15 characters or longer.")
    }
}

/// The checks on the other details of a new account.
public enum SignUpRules {
    /// The name that the learner is greeted by.
    public static let name = TextLimit("The name", longest: 100)

    /// A username is 3 to 40 letters, digits, dots, dashes or underscores. Only ASCII, so that no two look alike.
    public static func username(_ typed: String) throws(Invalid) -> String {
        let name = typed.trimmed
        let isPlain = name.unicodeScalars.allSatisfy {
            $0.isASCIILetter || $0.isASCIIDigit || $0 == "." || $0 == "-" || $0 == "_"
        }
        guard isPlain, (3...40).contains(name.utf8.count) else {
            throw Invalid(.badUsername, "A username is 3 to 40 letters (A to Z), digits, dots, dashes or underscores.")
        }
        return name
    }

    /// A date of birth lies in the past, and not before 1900.
    public static func birthDate(_ typed: String, today: Day) throws(Invalid) -> Day {
        guard let day = Day(typed) else {
            throw Invalid(.badBirthDate, "The date of birth is not a real date. Check the day, month and year.")
        }
        guard day < today, day.parts.year >= 1900 else {
            throw Invalid(.badBirthDate, "The date of birth must be between 1900 and today. Check the year.")
        }
        return day
    }

    /// An address with one @ and no spaces, or `nil` when none was given.
    public static func email(_ typed: String?) throws(Invalid) -> String? {
        guard let address = typed?.trimmed, !address.isEmpty else { return nil }
        let halves = address.pieces(between: "@")
        guard address.utf8.count <= 254, halves.count == 2, !halves[0].isEmpty, !halves[1].isEmpty,
            !address.unicodeScalars.contains(where: {
                $0.isBlank || $0.value < 32 || "<>,;:\"()\\".unicodeScalars.contains($0)
            })
        else { throw Invalid(.badEmail, "That does not look like an email address. Correct it, or leave it empty.") }
        return address
    }
}
