/// A part of a lesson's page, as SwotFormats writes it. The rules only pass it on to the screen.
enum PageNode {  // json: by hand
    struct Clip {  // json: by hand, omitted
        enum Tag: String {
            case audio, video
        }

        let tag: Tag
        let file: String
        let title: String
        let captions: String
        let transcript: [String]
        let poster: String?
    }

    struct Picture {  // json: by hand
        enum Tag: String {
            case picture
        }

        let tag: Tag
        let file: String
        let description: String
    }

    struct Element {  // json: by hand, omitted
        let tag: String
        let children: [PageNode]
        let href: String?
        let start: Int?
    }

    case text(String)
    case clip(Clip)
    case picture(Picture)
    case element(Element)
}
