import Testing

@testable import SwotRules

struct MaskTests {
    private let field = """
        {{c1::image-occlusion:rect:left=.56:top=-.0135:angle=1250:width=.36:height=1.:oi=1}}<br>\
        {{c2::image-occlusion:ellipse:left=.1:top=.2:rx=.05:ry=.1:fill=#00ff00:oi=1}}<br>\
        {{c2::image-occlusion:polygon:left=.5:top=.5:points=.1,.3 .2,.1 .4,.3:oi=1}}<br>\
        {{c0::image-occlusion:text:left=.0:top=.9:text=Ratio 1\\:2 &amp; more:scale=1.5:fs=.05:oi=1}}<br>
        """

    @Test func everyShapeIsRead() {
        let expected = [
            Mask(shape: .rect, numbers: [1], left: 5600, top: -135, width: 3600, height: 10_000, angle: 1250),
            Mask(shape: .ellipse, numbers: [2], left: 1000, top: 2000, width: 1000, height: 2000, fill: "#00ff00"),
            Mask(
                shape: .polygon, numbers: [2], left: 5000, top: 5000, width: 3000, height: 2000,
                points: [0, 2000, 1000, 0, 3000, 2000]),
            Mask(shape: .text, numbers: [], top: 9000, text: "Ratio 1:2 & more", fontSize: 500, scale: 15_000),
        ]
        #expect(Masks(field: field) == Masks(all: expected, hidesAll: true))
    }

    @Test(arguments: [true, false])
    func whatIsWrittenReadsTheSame(hidesAll: Bool) {
        var masks = Masks(field: field)
        masks.hidesAll = hidesAll
        #expect(Masks(field: masks.field) == masks)
    }

    @Test func aLabelCannotEndItsDeletionOrStartAHint() {
        let label = Mask(shape: .text, numbers: [], text: "}}{{c9::a:")
        let written = Masks(all: [label], hidesAll: false).field
        #expect(written.pieces(between: "::").count == 2)
        #expect(Masks(field: written).all.map(\.text) == ["))((c9::a: "])
    }

    @Test func aCardAsksForItsOwnMasksInEitherMode() {
        var masks = Masks(field: field)
        #expect(masks.drawn(onCard: 2, isBack: false).map(\.role) == [.label, .covered, .asked, .asked])
        #expect(masks.drawn(onCard: 1, isBack: true).map(\.role) == [.label, .covered, .covered, .revealed])
        masks.hidesAll = false
        #expect(masks.drawn(onCard: 1, isBack: false).map(\.role) == [.label, .asked])
    }

    @Test func whatIsNotAMaskIsPassedOver() {
        let odd = "{{c1::word}}{{c2::image-occlusion:star:left=1}}{{c3::image-occlusion:rect:left=9999999999999:top}}"
        #expect(Masks(field: odd).all == [Mask(shape: .rect, numbers: [3])])
    }
}
