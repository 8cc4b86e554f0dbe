extension Generator {
    static var english: [Generator] {
        [
            EnglishComprehension.generator, EnglishProofreading.spelling, EnglishProofreading.punctuation,
            EnglishGrammar.generator, EnglishGaps.bestWord, EnglishHomophones.generator, EnglishVocabulary.generator,
            EnglishGaps.cloze, EnglishProofreading.passage,
        ]
    }
}
