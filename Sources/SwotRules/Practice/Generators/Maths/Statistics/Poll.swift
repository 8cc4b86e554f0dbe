/// What some children were asked to choose between, for a chart to show.
struct Poll {
    let topic: String
    /// Five choices, in a random order.
    let names: [String]

    init(_ dice: inout Dice) {
        let (topic, names) = dice.pick([
            ("fruit", ["Apples", "Pears", "Plums", "Grapes", "Melons"]),
            ("pet", ["Cats", "Dogs", "Fish", "Rabbits", "Ponies"]),
            ("sport", ["Tennis", "Rugby", "Judo", "Netball", "Cricket"]),
            ("club", ["Art", "Chess", "Drama", "Music", "Dance"]),
        ])
        self.topic = topic
        self.names = dice.shuffled(names)
    }

    var opening: MathsText { "Some children each chose one favourite \(topic)." }

    /// A choice as it is written within a sentence.
    subscript(choice: Int) -> String { names[choice].lowercased() }
}
