extension Generator {
    static var english: [Generator] {
        [
            EnglishComprehension.generator, EnglishSpelling.generator, EnglishPunctuation.generator,
            EnglishGrammar.generator, EnglishBestWord.generator,
        ]
    }
}
