/// The children and belongings of maths stories.
enum MathsCast {
    /// Short and regular in spelling, so that a name is never the hard part. Stories use no pronouns for them.
    static let children = [
        "Aisha", "Ben", "Carla", "Dev", "Ella", "Femi", "Grace", "Hassan", "Isla", "Jack", "Kofi", "Lena", "Mei",
        "Noah", "Omar", "Priya", "Rosa", "Sam", "Tariq", "Uma", "Viktor", "Wen", "Yusuf", "Zara",
    ]

    static let collections = ["stickers", "marbles", "beads", "shells", "stamps", "cards", "badges", "conkers"]
}
