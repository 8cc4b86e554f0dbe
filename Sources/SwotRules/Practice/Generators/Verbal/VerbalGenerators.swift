extension Generator {
    /// The 21 standard types, in their customary order.
    static var verbal: [Generator] {
        [
            VerbalInsertLetter.generator, VerbalOddOnesOut.generator, VerbalWordCodes.generator,
            VerbalMeanings.closest, VerbalHiddenWord.generator, VerbalMissingWord.generator,
            VerbalLetterSums.generator, VerbalMoveLetter.generator, VerbalLetterSeries.generator,
            VerbalWordAnalogies.generator, VerbalNumberSeries.generator, VerbalCompoundWords.generator,
            VerbalMakeWord.generator, VerbalLetterAnalogies.generator, VerbalLogic.generator,
            VerbalMeanings.opposite, VerbalCompleteSum.generator, VerbalRelatedNumbers.generator,
            VerbalNumberCodes.generator, VerbalWordPairs.generator, VerbalDoubleMeaning.generator,
        ]
    }
}
