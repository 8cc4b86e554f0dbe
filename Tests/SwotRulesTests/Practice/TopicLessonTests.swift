import Foundation
import Testing

@testable import SwotRules

struct TopicLessonTests {
    func file(of subject: Subject) throws -> String {
        try String(contentsOfFile: QuestionBank.contentFolder + "/lessons/\(subject.rawValue).txt", encoding: .utf8)
    }

    @Test(arguments: Subject.allCases) func everyTopicHasAnIdeaWithAPictureAndTwoExamples(in subject: Subject) throws {
        let (bank, file) = (try QuestionBank.ofContent.get(), try file(of: subject))
        for generator in bank.generators where generator.subject == subject {
            let (type, lesson) = (generator.type, try TopicLesson(generator.type, in: file))
            let idea = try LessonIdea(lesson)
            let words = idea.parts.compactMap { $0.text?.plain }.joined(separator: " ").split(separator: " ").count
            #expect((30...130).contains(words), "\(type) has \(words) words")
            #expect(idea.parts.contains { $0.picture != nil } && !lesson.rule.isEmpty, "\(type)")

            var dice = Dice(seed: 1)
            let (worked, toFinish) = try bank.examples(for: lesson, on: type, dice: &dice)
            #expect(worked != toFinish && !worked.steps.isEmpty, "\(type)")
            #expect(worked.passage == nil, "\(type) would use up a passage")
            #expect(lesson.skills.isEmpty || lesson.skills.contains(worked.skill), "\(type)")
        }
    }

    @Test func theStepsThatAreGivenStopShortOfTheAnswer() {
        let answer = Answer.single(options: [.text("24"), .text("8")], correct: 0)
        var question = Question(prompt: "", answer: answer, explanation: "40 ÷ 5 = 8\n8 × 3 = 24")
        question.hints = ["Find one fifth."]
        #expect(question.openingSteps == ["40 ÷ 5 = 8"])
        question.explanation = "It is **24**. That is three fifths."
        #expect(question.steps == ["It is **24**.", "That is three fifths."])
        #expect(question.openingSteps == ["Find one fifth."])
    }

    @Test func barsShareOneScaleAndAStripThatCannotFitIsRefused() throws {
        let svg = try Diagram(lines: ["bar | 4:whole", "bar | *a | 3:b"]).figure("").svg
        #expect(svg.matches(of: /<rect[^>]* width="(\d+)"/).map { String($0.1) } == ["384", "96", "288"])
        for line in ["words " + String(repeating: "long ", count: 20), "spiral 1,1 2"] {
            #expect(throws: Invalid.self) { try Diagram(lines: [line]) }
        }
    }
}
