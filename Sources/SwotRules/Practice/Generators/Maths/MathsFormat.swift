/// How a whole number is written as an option.
enum MathsFormat {
    case plain
    /// A count that may be zero.
    case count
    /// With a suffix such as `" cm"`.
    case unit(String)
    /// The same, for a quantity that may be zero or less.
    case signed(String)
    /// A count of thousandths as a decimal, with a suffix.
    case decimal(String)
    /// A count of quarters as a mixed number.
    case quarters
    case pence
    case pounds
    case percent
    case degrees
    /// Minutes after midnight on the 24-hour clock.
    case clock
    case minutes
    /// A day of a year that is not a leap year.
    case date
    case roman

    func allows(_ value: Int) -> Bool {
        switch self {
        case .signed: true
        case .count: value >= 0
        case .percent: value > 0 && value < 100
        case .degrees: value > 0 && value < 360
        case .clock: value >= 0 && value < 24 * 60
        case .date: value > 0 && value <= 365
        case .roman: value > 0 && value < 4_000
        default: value > 0
        }
    }

    func write(_ value: Int) -> MathsText {
        switch self {
        case .plain, .count: "\(value)"
        case .unit(let suffix), .signed(let suffix): "\(value)\(Self.unit(suffix, isOne: value == 1))"
        case .decimal(let suffix): "\(decimal: value)\(Self.unit(suffix, isOne: value == 1_000))"
        case .quarters: "\(MathsFraction(value, 4))"
        case .pence: "£\(value / 100).\(value / 10 % 10)\(value % 10)"
        case .pounds: "£\(value)"
        case .percent: "\(value)%"
        case .degrees: "\(value)°"
        case .clock: "\(clock: value)"
        case .minutes: "\(minutes: value)"
        case .date: CalendarQuestions.date(value)
        case .roman: "\(RomanNumeralQuestions.parts(of: value).map { $0.letters }.joined())"
        }
    }

    private static func unit(_ suffix: String, isOne: Bool) -> String {
        isOne && suffix.last == "s" ? String(suffix.dropLast()) : suffix
    }
}
