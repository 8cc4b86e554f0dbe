import Testing

@testable import SwotRules

struct CardMarkupTests {
    @Test(arguments: [
        ("<div>a</div><div>b<br></div><div><br></div><div>c</div>", "a\nb\nc"),
        ("1 < 2 &amp;&nbsp;3 &gt; 2 &hearts; &#x96E8; &nonsense; R&D", "1 < 2 & 3 > 2 ♥ 雨 &nonsense; R&D"),
        ("<a title='a > b'>link</a><!-- <b>x</b> --><STYLE>p {}</STYLE>", "link"),
        ("a<div style='display: none'><div>b</div>c</div>d", "ad"),
        ("10<sup>-2</sup> on the 4<sup>th</sup>", "10⁻² on the 4ᵗʰ"),
        ("<ruby>雨<rp>[</rp><rt>あめ</rt><rp>]</rp></ruby>", "雨(あめ)"),
        ("<pre>if a:\n  b</pre>c\n  d", "if a:\n  b\nc d"),
    ])
    func htmlReadsAsItIsShown(html: String, text: String) {
        let markup = RichSide(Markup(html.utf8)) { _, _ in nil }.markup.text
        #expect(CardText(storedFront: markup, back: "", tags: [], isRich: true).written(.front) == text)
    }

    @Test(arguments: [
        ("{{c1::a {{c2::b}}}} c", 1, "[...] c"), ("{{c1::a {{c2::b::hint}}}} c", 2, "a [hint] c"),
        ("{{c1,2::a}} {{c12::b}}", 2, "[...] b"), ("{{c1::a}} {{c1::b", 1, "[...] {{c1::b"),
    ])
    func aClozeHidesOnlyItsOwnNumber(field: String, number: Int, front: String) {
        #expect(
            Cloze(Markup(field.utf8)).side(number, isBack: false, between: "", and: "").text
                == front.swapping("...", for: "…"))
    }
}
