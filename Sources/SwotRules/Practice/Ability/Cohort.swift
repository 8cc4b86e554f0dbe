/// Many learners on any topics and items, rated one answer at a time. `swot ability` is this and no more.
package struct Cohort {
    private struct Pair: Hashable {
        let learner: Int
        let topic: Int
    }

    private var learners = Register<String, Ability>()
    private var topics = Register<String, TopicTraits>()
    private var items = Register<Item, Belief>()
    private var standings = Register<Pair, TopicAbility>()

    /// Two topics may each have an item named "1".
    private struct Item: Hashable {
        let topic: Int
        let name: String
    }

    package init() {}

    /// The chance that this answer had of being right, from the earlier ones alone. `options` is 0 if it was typed.
    package mutating func take(learner: String, topic: String, item: String, options: Int, isRight: Bool) -> Double {
        let who = learners.place(of: learner, or: Ability())
        let what = topics.place(of: topic, or: TopicTraits())
        let which = items.place(of: Item(topic: what, name: item), or: Belief(variance: Tuning.itemEase))
        let pair = standings.place(of: Pair(learner: who, topic: what), or: TopicAbility())
        var asking = Ability.Asking(
            standing: standings.values[pair], traits: topics.values[what], item: items.values[which])
        let chance = learners.values[who].take(isRight ? 1 : 0, guess: Forecast.guess(among: options), for: &asking)
        standings.values[pair] = asking.standing
        topics.values[what] = asking.traits
        items.values[which] = asking.item
        return chance
    }
}

/// Values that are found by a name once, and then by their place.
private struct Register<Name: Hashable, Value> {
    private var places: [Name: Int] = [:]
    var values: [Value] = []

    mutating func place(of name: Name, or fresh: Value) -> Int {
        if let place = places[name] { return place }
        places[name] = values.count
        values.append(fresh)
        return values.count - 1
    }
}
