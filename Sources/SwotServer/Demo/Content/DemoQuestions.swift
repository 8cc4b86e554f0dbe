import SwotRules

/// The questions of the demo's banks. They are model-written.
enum DemoQuestions {
    static let livingThings =
        about(
            "Animals",
            [
                choice(
                    "Which of these is a **mammal**?", "Bat", ["Owl", "Newt", "Trout"],
                    why: "Bats feed their young on milk."),
                choice(
                    "Which of these is an **amphibian**?", "Toad", ["Adder", "Otter", "Snail"],
                    why: "Toads begin life in water, as tadpoles."),
                Question(
                    prompt: "How many legs has an insect?", answer: .number(value: "6", unit: "legs"),
                    explanation: "It has three pairs."),
                Question(
                    prompt: "Match each animal to its home.",
                    answer: .matching(
                        items: texts(["Badger", "Otter", "Squirrel"]), options: texts(["Sett", "Holt", "Drey"]),
                        correct: [0, 1, 2]),
                    explanation: "A sett is dug in the ground, a holt is by water, and a drey is in a tree."),
            ])
        + about(
            "Plants",
            [
                choice(
                    "Which tree grows from an acorn?", "Oak", ["Ash", "Beech", "Birch"],
                    why: "An acorn holds the seed of an oak."),
                choice(
                    "Which part of a plant takes in water?", "Roots", ["Petals", "Seeds", "Fruit"],
                    why: "Roots draw water from the soil."),
                Question(
                    prompt: "A mushroom is a plant.", answer: .trueOrFalse(false),
                    explanation: "It is a fungus, and cannot make its own food."),
                Question(
                    prompt: "Which **two** keep their leaves all winter?",
                    answer: .several(options: texts(["Holly", "Hazel", "Yew", "Willow"]), correct: [0, 2]),
                    explanation: "Holly and yew are evergreen."),
            ])
        + about(
            "Food chains",
            [
                choice(
                    "What does a food chain start with?", "A producer", ["A predator", "A herbivore", "A scavenger"],
                    why: "Producers make the food that the rest depend on."),
                choice(
                    "Grass is eaten by rabbits, and rabbits by foxes. Which is the prey?", "Rabbits",
                    ["Grass", "Foxes"], why: "Prey is an animal that is hunted."),
                Question(
                    prompt: "What is the word for an animal that eats only plants?",
                    answer: .word(accepted: ["herbivore", "a herbivore"]),
                    explanation: "Deer and rabbits are herbivores."),
                Question(
                    prompt: "An omnivore eats both plants and animals.", answer: .trueOrFalse(true),
                    explanation: "A badger eats worms and berries alike."),
            ])

    static let space =
        about(
            "Planets",
            [
                choice(
                    "Which planet is nearest the Sun?", "Mercury", ["Venus", "Mars", "Earth"],
                    why: "Venus comes second, and Earth third."),
                choice(
                    "Which planet is the largest?", "Jupiter", ["Saturn", "Neptune", "Earth"],
                    why: "It is about eleven times as wide as Earth."),
                Question(
                    prompt: "How many planets go round the Sun?", answer: .number(value: "8", unit: ""),
                    explanation: "Four are rocky, and four are giants."),
            ])
        + about(
            "Sun and Moon",
            [
                choice(
                    "What causes day and night?", "Earth spinning",
                    ["The Moon's shadow", "Clouds", "The Sun going round Earth"],
                    why: "Each side of Earth faces the Sun in turn."),
                Question(
                    prompt: "The Moon makes its own light.", answer: .trueOrFalse(false),
                    explanation: "It reflects the light of the Sun."),
                Question(
                    prompt: "The Sun is a star.", answer: .trueOrFalse(true),
                    explanation: "It looks bigger than the others because it is so near."),
            ])

    private static func choice(_ prompt: String, _ right: String, _ wrong: [String], why: String) -> Question {
        Question(prompt: prompt, answer: .single(options: texts([right] + wrong), correct: 0), explanation: why)
    }

    private static func texts(_ texts: [String]) -> [Option] { texts.map(Option.text) }

    private static func about(_ topic: String, _ questions: [Question]) -> [Question] {
        questions.map { question in
            var question = question
            question.topic = topic
            return question
        }
    }
}
