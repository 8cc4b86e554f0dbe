/// Two answers in words. Swot knows no meanings, so it is sure only of small differences and of plain ones.
struct Prose {
    private static let articles = "the a an"
    /// After "to", these show that it leads to a place or a person.
    private static let noVerbs = """
        the an me you him her it us them my your his its our their this that these those whom school bed work town church
        """
    /// They carry too little meaning to show that two answers are related.
    private static let littleWords = """
        the a an to of in on at by for from with and or is are was were be it its it's that which this as when they \
        el la los las un una de del y le les l' une des du et der die das ein eine und il lo gli
        """
    private static let gendered = [
        "el la los las", "le la les", "der die das", "il lo la gli le", "un una", "un une", "ein eine",
    ]
    private static let opposites = [
        "major minor", "am pm", "bc ad", "true false", "yes no", "left right", "north south east west",
        "positive negative",
        "high low", "older younger", "bigger smaller", "larger smaller", "faster slower", "longer shorter",
        "louder quieter", "higher lower", "more less", "up down", "before after", "acid alkali", "max min",
        "maximum minimum",
        "increase decrease", "increases decreases", "clockwise anticlockwise", "sin cos tan", "sine cosine tangent",
    ]
    private static let oppositeStarts = [
        ("endo", "exo"), ("hyper", "hypo"), ("homo", "hetero"), ("micro", "macro"), ("intra", "inter"), ("mon", "di"),
        ("", "un"), ("", "non"), ("", "anti"),
    ]

    private static let sameMeanings = [
        "true yes correct y t", "false no incorrect n f", "increase increases rise rises goes up higher more",
        "decrease decreases fall falls drops goes down lower less",
    ]

    private let given: [Term]
    private let key: [Term]
    private let language: String
    private let isList: Bool
    private let isPoint: Bool

    init(_ given: Phrase, against key: Phrase, language: String) {
        let isList = (given.terms + key.terms).contains { $0.text == "," }
        func words(_ terms: [Term]) -> [Term] {
            terms.indices.filter { place in
                // Before a sign, a comma keeps "2, -3" from reading as "2 - 3".
                terms[place].text == ","
                    ? terms.dropFirst(place + 1).first?.text == "-" : !isList || terms[place].lower != "and"
            }.map { terms[$0] }
        }
        (self.given, self.key, self.language, self.isList) = (words(given.terms), words(key.terms), language, isList)
        isPoint = key.terms.first?.text == "(" && key.terms.allSatisfy { $0.kind != .word }
    }

    var mark: Mark {
        if let mark = markIfOnlyArticlesDiffer() { return mark }
        if Self.hasGivenUp(given) { return .wrong }
        let (own, others) = (given.map { $0.lower }, key.map { $0.lower })
        let halves = others.split(separator: "and").map { Array($0) }
        if halves.count == 2, halves.contains(own), halves[0] != halves[1] { return .wrong }
        if others.contains("±"), own == others.filter({ $0 != "±" }) { return .wrong }
        for sign in [["divided", "by"], ["minus"], ["over"], ["/"]]
        where others.count == sign.count + 2 && Array(others.dropFirst().dropLast()) == sign
            && (sign != ["/"] || key[0].kind == .number)
        {
            if own == [others[others.count - 1]] + sign + [others[0]] { return .wrong }
        }
        if own.sorted() == others.sorted() { return isPoint ? .wrong : .unsure }
        // As "3 > x" is for "x < 3".
        let (ownParts, otherParts) = (
            given.filter { $0.kind != .sign }.map { $0.lower }, key.filter { $0.kind != .sign }.map { $0.lower }
        )
        if ownParts != otherParts, ownParts.sorted() == otherParts.sorted(), !isPoint { return .unsure }
        return isContradicted ? .wrong : couldMeanTheSame ? .unsure : .wrong
    }

    private static func hasGivenUp(_ terms: [Term]) -> Bool {
        let said = String(scalars: terms.flatMap { $0.bare })
        return ["idk", "dunno", "dontknow", "idontknow", "noidea", "notsure", "iforgot"].contains(said)
    }

    /// An English article, or the "to" of a verb, may be left out or put in. "A minor" and "a few" need theirs.
    private func markIfOnlyArticlesDiffer() -> Mark? {
        func split(_ terms: [Term]) -> (articles: [String], rest: [Term]) {
            var (articles, rest): ([String], [Term]) = ([], [])
            for (place, term) in terms.enumerated() {
                let next = place + 1 < terms.count ? terms[place + 1] : nil
                let isArticle =
                    (language.isEmpty || language.isEnglish) && next?.kind == .word && (next?.length ?? 0) > 1
                    && (term.isAny(of: Self.articles) && (place == 0 || term.text != "A")
                        || place == 0 && term.lower == "to" && next?.capitals == 0
                            && next?.isAny(of: Self.noVerbs) == false)
                    && (term.lower != "a"
                        || next?.isAny(of: "major minor natural level few little lot and or is") == false)
                if isArticle { articles.append(term.lower) } else { rest.append(term) }
            }
            return (articles, rest)
        }
        let (own, others) = (split(given), split(key))
        guard own.rest.map({ $0.lower }) == others.rest.map({ $0.lower }) else { return nil }
        let isSwapped =
            own.articles.contains { !others.articles.contains($0) }
            && others.articles.contains { !own.articles.contains($0) }
        // In Spanish or French, "a" is a word that counts.
        let isInDoubt =
            language.isEmpty && others.articles.contains("a") && !own.articles.contains("a")
            && !key.contains { $0.isAny(of: "the of to is that and with for") }
        return isSwapped || isInDoubt || Capitals.couldMatter(in: own.rest, against: others.rest, language: language)
            ? .unsure : .right
    }

    /// Whether it says the same as the key but for another number, symbol or sign, an opposite, or a "not".
    private var isContradicted: Bool {
        func plain(_ terms: [Term]) -> [Term] {
            terms.count > 1 && terms[0].isAny(of: "the an") ? Array(terms.dropFirst()) : terms
        }
        let (own, others) = (plain(given), plain(key))
        guard own.count == others.count else {
            let (longer, shorter) = own.count > others.count ? (own, others) : (others, own)
            return longer.filter { !$0.isAny(of: "not never no non nicht ne pas") }.map { $0.lower }
                == shorter.map { $0.lower }
        }
        let changes = own.indices.filter { own[$0].lower != others[$0].lower }
        let isClock = others.contains { $0.text == ":" }
        return changes.allSatisfy { place in
            let (typed, wanted) = (own[place], others[place])
            guard let one = Int(typed.text) ?? NumberWords.value(of: typed),
                let other = Int(wanted.text) ?? NumberWords.value(of: wanted)
            else {
                return Self.arePlainlyOther(typed, wanted, isAlone: others.count == 1)
            }
            // A year may lose its century, and the afternoon's hours have two names.
            return one != other && !(max(one, other) > 999 && min(one, other) == max(one, other) % 100)
                && !(isClock && place == 0 && abs(one - other) == 12)
        }
    }

    private static func arePlainlyOther(_ typed: Term, _ wanted: Term, isAlone: Bool) -> Bool {
        guard typed.kind == wanted.kind else { return false }
        if typed.kind != .word {
            return typed.kind == .number || [typed, wanted].allSatisfy { $0.isAny(of: "+ - * < > ≤ ≥ #") }
        }
        if (opposites + gendered).contains(where: { typed.isAny(of: $0) && wanted.isAny(of: $0) }) { return true }
        let (one, other) = (typed.bare, wanted.bare)
        for (first, second) in oppositeStarts + oppositeStarts.map({ ($0.1, $0.0) })
        where one.starts(with: first.unicodeScalars) && other.starts(with: second.unicodeScalars) {
            let rest = one.dropFirst(first.utf8.count)
            if rest.count >= 4, rest == other.dropFirst(second.utf8.count) { return true }
        }
        let isSymbol = one.count <= 2 && other.count <= 2 && (wanted.capitals > 0 || other.count == 1 && one.count == 1)
        return isSymbol && one != other && (one + other).allSatisfy { $0.isASCIILetter }
    }

    private var couldMeanTheSame: Bool {
        func content(_ terms: [Term]) -> [Term] {
            let all = terms.filter { $0.kind != .sign }
            let telling = all.filter { !$0.isAny(of: Self.littleWords) }
            return telling.isEmpty ? all : telling
        }
        let (own, others) = (content(given), content(key))
        guard !own.isEmpty, !others.isEmpty else { return false }
        if own.contains(where: { typed in others.contains { Spelling.areAlike(typed.bare, $0.bare) } }) { return true }
        if given.contains(where: { typed in others.count == 1 && Spelling.areAlike(typed.bare, others[0].bare) }) {
            return true
        }
        if Spelling.areAlike(own.flatMap { $0.bare }, others.flatMap { $0.bare }),
            (own + others).allSatisfy({ $0.kind == .word })
        {
            return true
        }
        func hasNumber(_ terms: [Term]) -> Bool {
            terms.contains { $0.kind == .number || NumberWords.value(of: $0) != nil }
        }
        // Dates, times and measures can be written in too many ways to be ruled out.
        if hasNumber(own), hasNumber(others), own.count + others.count > 2 || own[0].kind != others[0].kind {
            return true
        }
        if [own, others].contains(where: { $0.allSatisfy { $0.kind == .number } }) {
            let isForeign = !language.isEmpty && !language.isEnglish
            return (own + others).count { $0.kind == .word } >= (isForeign ? 1 : 2)
        }
        if Self.sameMeanings.contains(where: { list in (given + key).allSatisfy { $0.isAny(of: list) } }) {
            return true
        }
        if Spelling.script(of: own) != Spelling.script(of: others) { return true }
        if Self.couldStand(given, for: others) || Self.couldStand(key, for: own) { return true }
        // An explanation can be put in wholly other words, though hardly a long one in a single word.
        let (length, keyLength) = (Spelling.wordCount(of: own), Spelling.wordCount(of: others))
        if isList, length == keyLength, own.count == given.count, others.count == key.count { return false }
        let isExplained = keyLength >= 3 || keyLength == 2 && key.count >= 4
        return isExplained ? length > 1 || keyLength <= 3 : length >= 3 || length == 2 && given.count >= 4
    }

    /// Whether a symbol, a formula or some initials could be short for these words.
    private static func couldStand(_ short: [Term], for words: [Term]) -> Bool {
        let letters = short.filter { $0.kind == .word }
        guard let first = letters.first, words.contains(where: { $0.length >= 4 && $0.capitals <= 1 }) else {
            return false
        }
        if words.count > 1, letters.count == 1, first.bare == words.compactMap({ $0.bare.first }) { return true }
        if first.length == 1, letters.count == 1, first.bare.first == words[0].bare.first { return true }
        let isFormula = short.dropFirst().contains { $0.kind == .number && $0.isJoined }
        let isSymbol =
            first.length <= 2 && first.capitals > 0 && first.bare.allSatisfy { $0.isASCIILetter }
            && !first.isAny(of: littleWords)
        return isFormula || Capitals.isMixed(first)
            || letters.count == 1
                && (isSymbol
                    || first.capitals == first.length && first.length <= 4 && first.bare.first == words[0].bare.first)
    }
}
