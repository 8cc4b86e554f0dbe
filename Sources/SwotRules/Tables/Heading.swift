/// What a column's heading says that the column holds.
enum Heading {
    case front, back, tags
    /// Row numbers, ids and dates, which are never a side of a card unless the learner says so.
    case bookkeeping
    /// A usual heading that could be either side.
    case other

    private static let names: [(Heading, [String])] = [
        (.front, list("front,term,word,question,expression,prompt,phrase,vocabulary,vocab,keyword,key word,key term")),
        (.front, list("side 1,side a,front side,card front,q,kanji,hanzi")),
        (.back, list("back,definition,meaning,answer,translation,response,side 2,side b,back side,card back,a")),
        (.tags, list("tag,label,category,categories,topic")),
        (.bookkeeping, list("id,guid,uuid,#,no,no.,nr,index,row,created,modified,added")),
        (.other, list("reading,note,example,hint,pronunciation,pinyin,kana,romaji,description,explanation,comment")),
        (.other, list("source,target,deck,stack,level,lesson,unit,chapter,type,name,number,date,year,event,country")),
        (.other, list("capital,element,symbol,synonym,antonym,opposite,gender,plural,part of speech,sentence")),
        (.other, list("english,french,german,spanish,italian,latin,greek,welsh,irish,dutch,polish,portuguese")),
        (.other, list("russian,ukrainian,turkish,arabic,hebrew,urdu,hindi,punjabi,chinese,mandarin,japanese,korean")),
        (.other, list("français,anglais,deutsch,englisch,español,inglés,italiano,frage,antwort,vorderseite")),
        (.other, list("rückseite,recto,verso,réponse,pregunta,respuesta")),
    ]

    private static func list(_ names: String) -> [String] { names.pieces(between: ",") }

    /// Recognises a heading whatever its case, plural, colon or remark in brackets.
    init?(_ cell: String) {
        guard cell.utf8.count <= 60 else { return nil }
        let bare = cell.pieces(between: "(")[0].swapping(":", for: "").swapping("*", for: "").swapping("_", for: " ")
            .folded
        let singular = bare.utf8.count > 3 && bare.utf8.last == UInt8(ascii: "s") ? String(bare.dropLast()) : bare
        let words = bare.pieces(between: " ")
        // "French word" and "English meaning" are headings because each of their words is one.
        let parts = words.count == 2 ? words.compactMap { $0.utf8.count > 2 ? Self.named($0) : nil } : []
        guard let heading = Self.named(bare) ?? Self.named(singular) ?? (parts.count == 2 ? parts[1] : nil) else {
            return nil
        }
        self = heading
    }

    private static func named(_ name: String) -> Heading? { names.first { $0.1.contains(name) }?.0 }
}

extension TableRow {
    /// Whether this reads as a row of headings: at least two of its cells are usual ones, and they are not outnumbered.
    var looksLikeHeadings: Bool {
        let known = cells.filter { Heading($0) != nil }
        let saysSomething = known.contains { $0.folded != known[0].folded }
        let namesBothSides = known.contains { Heading($0) == .front } && known.contains { Heading($0) == .back }
        return saysSomething && (namesBothSides || known.count * 2 >= filled)
    }
}
