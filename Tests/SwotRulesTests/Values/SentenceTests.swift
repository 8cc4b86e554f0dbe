import Testing

@testable import SwotRules

@Suite struct SentenceTests {
    @Test func aLiteralBecomesAKeyAndValues() throws {
        let cause: Sentence = "It has \(3) options."
        let whole: Sentence = "“\("{1} Reading")”: \(cause)"
        #expect(whole.key == "“{0}”: {1}")
        #expect(whole.values.json.text == #"["{1} Reading",{"key":"It has {0} options.","values":["3"]}]"#)
        #expect(try Sentence(json: JSON(parsing: whole.json.text)).english == "“{1} Reading”: It has 3 options.")
    }

    @Test func wordsThatWereStoredWholeStayAsTheyAre() {
        #expect(Sentence(key: "shared the stack “{0}”.").english == "shared the stack “{0}”.")
    }
}
