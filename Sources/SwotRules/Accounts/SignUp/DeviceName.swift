/// Words by which a learner can tell their devices apart.
public enum DeviceName {
    // Browsers claim to be each other, so the more particular marks come first.
    private static let browsers = [
        ("Edg", "Edge"), ("OPR/", "Opera"), ("SamsungBrowser/", "Samsung Internet"), ("Firefox/", "Firefox"),
        ("FxiOS/", "Firefox"), ("CriOS/", "Chrome"), ("Chrome/", "Chrome"), ("Safari/", "Safari"),
    ]
    private static let systems = [
        ("iPhone", "iPhone"), ("iPad", "iPad"), ("Android", "Android"), ("CrOS", "Chromebook"), ("Windows", "Windows"),
        ("Macintosh", "Mac"), ("Linux", "Linux"),
    ]

    /// Such as "Firefox on Windows". Nothing else of the `User-Agent` is kept.
    public static func of(userAgent: String) -> String {
        guard let browser = browsers.first(where: { userAgent.holds($0.0) })?.1 else { return "Another program" }
        return systems.first { userAgent.holds($0.0) }.map { "\(browser) on \($0.1)" } ?? browser
    }
}
