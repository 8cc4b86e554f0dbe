/// The constants of ``Ability``. One named for a belief is its variance before any answer.
enum Tuning {
    // Fitted to public answers of real pupils, by log loss. docs/eleven-plus.md says which, and how well they do.
    static let pupil = 1.54
    static let pupilDrift = 0.0009
    static let form = 0.37
    static let formKept = 0.93
    static let skill = 0.1
    static let skillDrift = 0.015
    static let gainFromSuccess = 0.15
    static let topicForm = 1.19
    static let topicFormLoss = 0.69
    static let lossToOtherTopics = 1.1
    static let firstEase = 0.14
    static let topicEase = 0.55
    static let usualGrowth = 0.78
    static let topicGrowth = 0.15
    /// After this many answers, practice has given half of what it will.
    static let halfGrown = 2.7
    static let usualSwitch = -0.43
    static let topicSwitch = 0.08
    static let itemEase = 1.18

    // Those answers have no dates, subjects or clocks, so these are judgements.
    static let subject = 0.7
    static let strand = 0.15
    /// In place of `skill`. Those pupils had been taught each topic, where one for the 11+ has gaps.
    static let unevenSkill = 0.8
    static let timed = 0.2
    static let dailyDrift = 0.001
    static let daysOfMemory = 240.0
    /// A generator's level is known roughly before anyone has tried it.
    static let levelEase = 0.2
    /// A right answer after a hint is this much of a right answer.
    static let helped = 0.5
}
