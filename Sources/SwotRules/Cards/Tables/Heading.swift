/// What a column's heading says that the column holds.
enum Heading {
    case front, back, tags, stack
    /// A word such as "Topic", which gives tags unless the column is needed for a side.
    case grouping
    /// Row numbers, ids and dates, which are never a side of a card unless the learner says so.
    case bookkeeping
    case language
    /// How a word is said, which is a side only if nothing gives its meaning.
    case reading
    /// A remark about the card.
    case aside
    /// A usual heading that could be either side.
    case other

    private static let lists: [(Heading, String)] = [
        (.front, "front,term,word,question,expression,prompt,phrase,vocabulary,vocab,keyword,key word,key term"),
        (
            .front,
            "side 1,side a,front side,card front,q,kanji,hanzi,simplified,character,headword,concept,acronym,abbreviation"
        ),
        (.front, "frage,vorderseite,begriff,wort,recto,mot,terme,pregunta,palabra,término,domanda,parola,pergunta"),
        (.front, "palavra,vraag,woord,pytanie,słowo,вопрос,слово,термин,单词,問題,问题,単語,漢字,汉字,正面,단어,질문"),
        (.back, "back,definition,meaning,answer,translation,response,side 2,side b,back side,card back,a,gloss"),
        (.back, "antwort,rückseite,bedeutung,übersetzung,verso,réponse,définition,traduction,signification"),
        (.back, "respuesta,definición,significado,traducción,risposta,significato,traduzione,resposta,tradução"),
        (.back, "antwoord,betekenis,vertaling,odpowiedź,ответ,перевод,значение,答案,释义,意思,意味,背面,뜻,정답"),
        (.tags, "tag"), (.stack, "deck,stack"), (.grouping, "label,category,categories,topic"),
        (.bookkeeping, "id,guid,uuid,#,no,no.,nr,nr.,num,№,index,row,rank,s.no,sr no,created,modified,added,frequency"),
        (.reading, "reading,pronunciation,pinyin,kana,hiragana,katakana,furigana,romaji,ipa,phonetic,transcription"),
        (.reading, "romanization,romanisation,transliteration,jyutping,zhuyin,traditional,拼音,音标,読み"),
        (.aside, "note,example,hint,comment,level,lesson,unit,chapter,type,gender,plural,part of speech,pos,article"),
        (.aside, "difficulty,audio,image,picture,url,link,week,section,subject,class,word class,cefr,hsk,jlpt,extra"),
        (.other, "description,explanation,erklärung,source,target,name,number,date,year,event,country,capital,text"),
        (.other, "element,symbol,synonym,antonym,opposite,sentence,state,formula,title,verb,infinitive"),
        (.language, "english,french,german,spanish,italian,latin,greek,welsh,irish,dutch,polish,portuguese,swedish"),
        (.language, "russian,ukrainian,turkish,arabic,hebrew,urdu,hindi,punjabi,chinese,mandarin,japanese,korean"),
        (.language, "danish,norwegian,finnish,czech,hungarian,romanian,vietnamese,thai,indonesian,persian,swahili"),
        (.language, "français,anglais,deutsch,englisch,español,inglés,italiano,português,nederlands,polski,русский"),
        (.language, "中文,英文,日本語,英語,한국어"),
    ]
    private static let names = lists.reduce(into: [String: Heading]()) { names, list in
        for name in list.1.pieces(between: ",") { names[name] = list.0 }
    }

    /// Recognises a heading whatever its case, plural, colon or remark in brackets.
    init?(_ cell: String) {
        guard cell.utf8.count <= 60 else { return nil }
        let bare = cell.pieces(between: "(")[0].swapping(":", for: "").swapping("*", for: "").swapping("_", for: " ")
            .folded
        func named(_ name: String) -> Heading? {
            Self.names[name]
                ?? (name.utf8.count > 3 && name.closes(with: "s") ? Self.names[name.without(last: 1)] : nil)
        }
        // "French word" and "Question text" are headings because each of their words is one.
        let words = bare.pieces(between: " ")
        let parts = words.count == 2 ? words.compactMap { $0.utf8.count > 1 ? named($0) : nil } : []
        if let heading = named(bare) {
            self = heading
        } else if parts.count < 2 {
            return nil
        } else if words[1] == "number" {
            self = .bookkeeping
        } else {
            self = parts[0] == .aside || parts[1] == .other || parts[1] == .language ? parts[0] : parts[1]
        }
    }
}

extension TableRow {
    /// Whether this reads as a row of headings: at least two of its cells are usual ones, and they are not outnumbered.
    var looksLikeHeadings: Bool {
        let known = cells.filter { Heading($0) != nil }
        let saysSomething = known.contains { $0.folded != known[0].folded }
        return saysSomething && (namesBothSides || known.count * 2 >= filled || known.count > 3)
    }

    var namesBothSides: Bool { cells.contains { Heading($0) == .front } && cells.contains { Heading($0) == .back } }

    /// Whether this row is headings for those below, and whether that is beyond doubt.
    func heads(_ below: ArraySlice<TableRow>) -> (isSo: Bool, isSure: Bool) {
        let sample = below.prefix(50).filter { $0.filled > 1 && $0.cells != cells }
        let kinds = cells.compactMap { Heading($0) }
        if looksLikeHeadings {
            if namesBothSides || kinds.count > 2 { return (true, true) }
            // In a list of languages, or of a school's words, the first card is made of headings as the others are.
            let alike = sample.count { row in row.cells.contains { Heading($0) != nil && $0.utf8.count > 2 } }
            if alike > 0, alike * 3 >= sample.count { return (false, false) }
            // "Word, Wort" is one word in two languages.
            if kinds[0] == kinds[1], kinds[0] == .front || kinds[0] == .back { return (false, false) }
            return (true, !kinds.allSatisfy { $0 == .other || $0 == .aside })
        }
        guard cells.allSatisfy({ $0.utf8.count <= 40 && !$0.closes(with: "?") && !$0.isNumber }), sample.count > 1
        else {
            return (false, true)
        }
        /// Whether some column has a trait in nearly every row but this one.
        func standsOut(_ trait: (String) -> Bool) -> Bool {
            cells.indices.contains { column in
                !cells[column].isEmpty && !trait(cells[column])
                    && sample.count { trait($0[column]) } * 10 >= sample.count * 9
            }
        }
        let isPlainlyOther =
            standsOut { $0.isNumber } && !cells.contains { $0.holdsDigit }
            || standsOut { $0.unicodeScalars.contains { $0.value >= 0x370 && !(0x1E00...0x206F).contains($0.value) } }
        if isPlainlyOther, sample.count > 4 || !kinds.isEmpty { return (true, !kinds.isEmpty) }
        let looksOther = standsOut { $0 == $0.lowercased() } || standsOut { $0.utf8.count > 40 || $0.closes(with: "?") }
        if !kinds.isEmpty, looksOther { return (true, false) }
        let areAllCapitals = cells.allSatisfy { $0.isEmpty || $0 != $0.lowercased() }
        return (
            false,
            kinds.count * 2 < filled
                && !(looksOther && areAllCapitals && (sample.count > 4 || filled > 2 || followsBlankRow))
        )
    }
}

extension String {
    fileprivate var holdsDigit: Bool { unicodeScalars.contains { $0.isASCIIDigit } }
    var isNumber: Bool { holdsDigit && unicodeScalars.allSatisfy { $0.isASCIIDigit || $0 == "." || $0 == "," } }
}
