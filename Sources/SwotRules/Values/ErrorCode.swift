/// The stable name of a refusal's cause, for programs. The web app's types are made from it.
public enum ErrorCode: String, CaseIterable, Sendable {
    case badAnswer, badBirthDate, badColumns, badEmail, badEncoding, badExamDate, badField, badJSON
    case badParameters, badPassage, badQuiz, badRecord, badRetention, badStep, badText, badUsername, badWordList
    case badParent
    case emptySide, emptyText, extraCells, followed, isTheKey, lessonLocked, levelNeverDue
    case longPassword, manyColumns, mediaTooBig, missingField, noDescription, noGaps, noHeadings, noRows
    case noSuchCard, noSuchPaper, noSuchStack, noSuchTopic, noSuchType, notAnObject, nothingToUndo, notMedia, noTopics
    case notText, noWords, oneColumn, outOfRange, outOfTurn, textTooLong, tooBig, tooFewReviews, tooManyCells
    case tooManyColumns, tooManyGaps, tooManyInterests, tooManyNames, tooManyRows, tooManyRulings, tooManyTags
    case tooManyValues, typeInUse, unclosedQuote, unknownCall, weakPassword, wrongType
    case badSearch

    // Only the server gives these, so the first load need not carry their names.
    #if !hasFeature(Embedded)
        case alreadyLinked, badAddress, badAfter, badCapacity, badCourse, badFolder, badFormat, badHeader, badKind
        case badLimit, badLink, badList, badMarks, badPart, badPeriod, badPicture, badPushKeys, badQuestion
        case badRange, badReceipt, badReview, badSetting, badSince, badStrokes, badTime, badTimeZone, badWeeks
        case bankChanged, busy, cancelled, cannotCome, cannotJoin, cannotLead, cannotLink, cardErased, childAccount
        case classFull, courseNotFinished, crossSite, damagedFile, dataMissing, dataMoved, demoRefused, dueInPast
        case emailHasAccount, emailTaken, emptyStack, endBeforeStart, eventOver, familyFull, fileExists
        case followedStack, groupFull, hasChildren, holdsQuestions, host, identityTaken, idTaken, importRunning
        case interrupted, inThePast, inviteOnly, lastQuestion, lastWayIn, noBackup, noData, noDraft, noDueDate
        case noEmail, noHandwriting, noMail, noNames, noPlace, noPupils, noQuestions, noRoom, noRoomForMedia
        case noSuchAccount, noSuchChallenge, noSuchCourse, noSuchPicture, noSuchPupil, noSuchQuestion, noSuchStarter
        case notAChild, notAdult, notAllowed, notAPaper, notAsked, notFound, notStarted, notUploading, oldSitting
        case `operator`, ownStack, partsMissing, pictureLost, pictureTooBig, privateLink, providerFailed, pupil
        case pushHostRefused, refusedByParent, sameChallenge, serverFault, signedOut, signInAgain, skippedTime
        case slowDown, stackGone, staleVisit, stillLive, stillSecret, stopping, storeUnavailable, suspended
        case testFailed, tooFarAhead, tooLate, tooLong, tooMany, tooManyAnswers, tooManyBanks, tooManyCards
        case tooManyChallenges, tooManyEvents, tooManyFriends, tooManyGroups, tooManyIds, tooManyPictures
        case tooManyQuestions, tooManyRequests, tooYoung, tutor, twoDatabases, twoLinks, unknownFormat, unreadable
        case usedInvitation, usedLink, usernameTaken, withdrawn, wrongCode, wrongMarks, wrongMethod, wrongPassword
        case xmlEntities, yourself
    #endif
}
