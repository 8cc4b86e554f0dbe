import SwotCore
import SwotRules

/// The demo's stacks, as a device adds them. They are model-written.
enum DemoStacks {
    /// One of the starter stacks that are built into the program.
    static func starter(_ name: String) throws -> JSON {
        let file = BundledFile.all.first { $0.path == "/content/stacks.json" }
        for starter in try [JSON](json: JSON(parsing: file?.text ?? "[]")) where try starter.read("starter") == name {
            guard case .object(let sides) = starter["cards"] else { break }
            // The first of two members with one name is the one that is read.
            return JSON.fields(["cards": .array(sides.map { ["front": $0.key.json, "back": $0.value] })]).adding(
                starter)
        }
        throw Invalid(.noSuchStarter, "There is no starter stack called \(name).")
    }

    static let mandarin: JSON = [
        "title": "First Mandarin words", "description": "Greetings, numbers and animals.", "tags": ["Mandarin"],
        "frontLanguage": "en", "backLanguage": "zh-Hans",
        "cards": cards([
            "hello": "你好 nǐ hǎo", "thank you": "谢谢 xièxie", "goodbye": "再见 zàijiàn", "one": "一 yī", "two": "二 èr",
            "three": "三 sān", "person": "人 rén", "big": "大 dà", "small": "小 xiǎo", "water": "水 shuǐ",
            "mountain": "山 shān", "moon": "月亮 yuèliang", "tree": "树 shù", "flower": "花 huā", "cat": "猫 māo",
            "dog": "狗 gǒu", "fish": "鱼 yú", "bird": "鸟 niǎo", "horse": "马 mǎ", "friend": "朋友 péngyou",
            "teacher": "老师 lǎoshī", "book": "书 shū", "tea": "茶 chá", "rain": "雨 yǔ", "home": "家 jiā",
            "school": "学校 xuéxiào",
        ]),
    ]

    static let woodlandWords: JSON = [
        "title": "Woodland words", "description": "Words from this term's reading.", "tags": ["English"],
        "cards": cards([
            "nocturnal": "awake at night", "canopy": "the roof of leaves over a wood", "forage": "to search for food",
            "sapling": "a young tree", "glade": "an open space among trees", "dormant": "alive, but resting",
            "timid": "easily frightened", "thicket": "a dense patch of bushes",
        ]),
    ]

    static let shapes: JSON = [
        "title": "Shape facts", "description": "Know these before the next maths check.", "tags": ["maths"],
        "cards": cards([
            "The angles of a triangle add up to": "180°", "The angles round a point add up to": "360°",
            "How many sides has a hexagon?": "6", "How many edges has a cube?": "12",
            "An angle between 90° and 180° is": "obtuse", "A triangle with two equal sides is": "isosceles",
        ]),
    ]

    static let calculus: JSON = [
        "title": "Calculus", "description": "Derivatives and integrals to know by heart.", "tags": ["maths"],
        "cards": cards(
            [
                #"\(\frac{d}{dx} x^n\)"#: #"\(n x^{n-1}\)"#, #"\(\frac{d}{dx} \sin x\)"#: #"\(\cos x\)"#,
                #"\(\frac{d}{dx} \cos x\)"#: #"\(-\sin x\)"#, #"\(\frac{d}{dx} \ln x\)"#: #"\(\frac{1}{x}\)"#,
                #"\(\frac{d}{dx} e^{kx}\)"#: #"\(k e^{kx}\)"#, "The product rule": #"\[(uv)' = u'v + uv'\]"#,
                "The chain rule": #"\[\frac{dy}{dx} = \frac{dy}{du} \cdot \frac{du}{dx}\]"#,
                #"\(\int \frac{1}{x} \, dx\)"#: #"\(\ln |x| + C\)"#, #"\(\int_0^1 x^2 \, dx\)"#: #"\(\frac{1}{3}\)"#,
                "Integration by parts": #"\[\int u \, dv = uv - \int v \, du\]"#,
            ], areRich: true),
    ]

    static func biology(picture: ID<Media>) throws -> JSON {
        let drawing = #"<img src="\#(picture)" alt="A cell, with an arrow to the large round body inside it">"#
        let rich = cards(
            [
                "What does the arrow point to?<br>" + drawing: "The <b>nucleus</b>",
                "Aerobic respiration, as an equation": #"\[\ce{C6H12O6 + 6O2 -&gt; 6CO2 + 6H2O}\]"#,
            ], areRich: true)
        let gaps = [
            gap("Most of a cell's ATP is made in its ", "mitochondria", "."),
            gap("In DNA, adenine pairs with ", "thymine", "."), gap("A plant's cell wall is mostly ", "cellulose", "."),
        ]
        let plain = cards([
            "Where are proteins put together?": "On ribosomes", "What sorts and packs proteins?": "The Golgi apparatus",
            "What digests worn-out parts of a cell?": "Lysosomes",
            "Where does photosynthesis happen?": "In chloroplasts",
            "Which reticulum makes lipids?": "The smooth one", "Where does glycolysis happen?": "In the cytosol",
            "Water crossing a membrane to the stronger solution": "Osmosis", "Copying DNA into RNA": "Transcription",
            "Building a protein from RNA": "Translation", "Division into two identical cells": "Mitosis",
            "Division that halves the chromosomes": "Meiosis", "Three bases that stand for an amino acid": "A codon",
            "Where a substrate binds to an enzyme": "The active site", "A cell with no nucleus": "A prokaryote",
            "The phase in which DNA is copied": "S phase", "The phase in which chromatids part": "Anaphase",
            "Programmed cell death": "Apoptosis", "The base that RNA has in place of thymine": "Uracil",
        ])
        return [
            "title": "Cell biology", "description": "First-year lectures 1 to 8.", "tags": ["biology", "exam"],
            "cards": .array(try [JSON](json: rich) + gaps + [JSON](json: plain)),
        ]
    }

    static let latestBiology: JSON = [
        gap("Ribosomes are assembled in the ", "nucleolus", "."),
        gap("The enzyme that unwinds DNA is ", "helicase", "."),
    ]

    static let cellDrawing = """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 180" width="320" height="180">
        <rect width="320" height="180" rx="12" fill="#fff"/>
        <g stroke="#333" stroke-width="3" stroke-linecap="round">
        <ellipse cx="140" cy="95" rx="120" ry="72" fill="#dff3e3"/><circle cx="150" cy="90" r="32" fill="#c9b8ee"/>
        <ellipse cx="70" cy="80" rx="20" ry="10" fill="#f6c99b"/><ellipse cx="110" cy="138" rx="20" ry="9" fill="#f6c99b"/>
        <path d="M300 20 L186 76 m10 -15 l-10 15 l18 2" fill="none"/></g></svg>
        """

    static let spanishTable = """
        Front,Back
        la playa,the beach
        el billete,the ticket
        la cuenta,the bill
        el desayuno,breakfast
        la estación,the station
        la llave,the key
        a la derecha,to the right
        ¿Cuánto cuesta?,How much is it?
        """

    private static func cards(_ sides: KeyValuePairs<String, String>, areRich: Bool = false) -> JSON {
        .array(sides.map { ["front": $0.key.json, "back": $0.value.json, "rich": areRich.json] })
    }

    private static func gap(_ before: String, _ hidden: String, _ after: String) -> JSON {
        func side(_ shown: String) -> JSON { #"\#(before)<span class="gap">\#(shown)</span>\#(after)"#.json }
        return ["front": side("[…]"), "back": side(hidden), "rich": true.json]
    }
}
