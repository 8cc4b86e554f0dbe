/// What all pupils' answers say about one topic.
struct TopicTraits: Equatable, Sendable {
    /// How easy it is at first.
    var ease = Belief(mean: Tuning.firstEase, variance: Tuning.topicEase)
    /// How much easier practice makes it.
    var growth = Belief(mean: Tuning.usualGrowth, variance: Tuning.topicGrowth)
    /// How much harder it is straight after another topic.
    var switching = Belief(mean: Tuning.usualSwitch, variance: Tuning.topicSwitch)
}

/// One pupil's standing in one topic, beyond what the pupil and the topic are like in general.
struct TopicAbility {
    var skill: Belief
    /// How its last few answers went. It fades fast once other topics come between.
    var form = Belief(variance: Tuning.topicForm)
    /// How many answers there have been, less what time has taken.
    var practice = 0.0
    /// The pupil's ``Ability/turn`` just after its last answer.
    fileprivate var lastTurn = -1.0

    init(doubt: Double = Tuning.skill) { skill = Belief(variance: doubt) }

    /// From 0, before any practice, towards 1.
    var experience: Double { practice / (practice + Tuning.halfGrown) }

    /// The same after some days with no practice.
    func rested(days: Int) -> TopicAbility {
        guard days > 0 else { return self }
        var rested = self
        let kept = exponential(-Double(days) / Tuning.daysOfMemory)
        rested.practice *= kept
        rested.skill.fade(keeping: kept, towards: Tuning.unevenSkill)
        // What was hard does not become easier by being left alone.
        rested.skill.mean = min(rested.skill.mean, skill.mean)
        return rested
    }
}

/// One pupil's rating, apart from any topic.
///
/// The log-odds of knowing an answer are a sum: the pupil, their form, their standing in the topic and in those related
/// to it, the topic's ease and the item's. Each part is a ``Belief``, and an answer moves those most that are least sure.
struct Ability {
    /// One question, as far as the rating goes.
    struct Asking {
        var standing: TopicAbility
        var traits: TopicTraits
        /// The item's ease, beyond its topic's.
        var item: Belief
        /// Places in ``Ability/leanings``: the groups of topics that it belongs to, and the conditions it was asked in.
        var leanings: [Int] = []
    }

    private(set) var overall = Belief(variance: Tuning.pupil)
    private(set) var form = Belief(variance: Tuning.form)
    /// How much better than usual the pupil does in each subject, strand or setting.
    private(set) var leanings: [Belief] = []
    /// Rises by one with each answer, and by much more with a break.
    private var turn = 0.0

    func forecast(_ asking: Asking) -> Forecast {
        var sum = Forecast()
        sum.add(overall)
        sum.add(form)
        sum.add(asking.standing.skill)
        sum.add(formNow(of: asking.standing))
        sum.add(asking.traits.ease)
        sum.add(asking.traits.growth, times: asking.standing.experience)
        sum.add(asking.traits.switching, times: switched(to: asking.standing))
        sum.add(asking.item)
        for place in asking.leanings { sum.add(leanings[place]) }
        return sum
    }

    private func switched(to standing: TopicAbility) -> Double { standing.lastTurn == turn ? 0 : 1 }

    private func formNow(of standing: TopicAbility) -> Belief {
        var form = standing.form
        let loss = Tuning.topicFormLoss + Tuning.lossToOtherTopics * (turn - standing.lastTurn)
        form.fade(keeping: 1 / (1 + loss), towards: Tuning.topicForm)
        return form
    }

    /// Learns from an answer, and gives the chance that it had of being right.
    @discardableResult
    mutating func take(_ outcome: Double, guess: Double, for asking: inout Asking) -> Double {
        let forecast = forecast(asking)
        let surprise = forecast.surprise(at: outcome, guess: guess)
        overall.take(surprise)
        form.take(surprise)
        asking.standing.skill.take(surprise)
        asking.standing.form = formNow(of: asking.standing)
        asking.standing.form.take(surprise)
        asking.traits.ease.take(surprise)
        asking.traits.growth.take(surprise, times: asking.standing.experience)
        asking.traits.switching.take(surprise, times: switched(to: asking.standing))
        asking.item.take(surprise)
        for place in asking.leanings { leanings[place].take(surprise) }
        moveOn(from: &asking.standing, after: outcome)
        return forecast.chance(guess: guess)
    }

    /// Learns from an answer that says something only of one leaning, as a question that time ran out on does.
    mutating func take(_ outcome: Double, for asking: Asking, onlyAt place: Int) {
        leanings[place].take(forecast(asking).surprise(at: outcome, guess: 0))
    }

    /// A new day: yesterday's form is gone, and the pupil may have changed.
    mutating func rest(days: Int) {
        guard days > 0 else { return }
        forgetForm()
        for place in leanings.indices {
            leanings[place].variance = min(Tuning.subject, leanings[place].variance + Tuning.dailyDrift * Double(days))
        }
    }

    /// After this, any topic is met cold, as it is in a mock.
    mutating func forgetForm() {
        form = Belief(variance: Tuning.form)
        turn += 1000
    }

    /// Pupils change as they work: success teaches, and each answer leaves a little new doubt.
    private mutating func moveOn(from standing: inout TopicAbility, after outcome: Double) {
        turn += 1
        overall.variance += Tuning.pupilDrift
        form.fade(keeping: Tuning.formKept, towards: Tuning.form)
        standing.skill.mean += outcome * Tuning.gainFromSuccess * (1 - standing.experience)
        standing.skill.variance += Tuning.skillDrift
        (standing.practice, standing.lastTurn) = (standing.practice + 1, turn)
    }
}

extension Ability {
    /// A pupil of whom nothing is known. Some of the doubt about them as a whole is doubt about each subject.
    init(leanings variances: [Double]) {
        overall.variance -= Tuning.subject
        leanings = variances.map { Belief(variance: $0) }
    }
}
