struct StackDetails: AutoWritable {
    let overview: StackOverview  // json: flat
    let calendar: LeitnerCalendar
    let standardCalendar: Bool
}

extension StudyModule {
    /// Newest first.
    mutating func stacks(search: String = "") -> [StackOverview] {
        let search = CardSearch(search)
        var found: [StackOverview] = []
        for stack in shelf.liveStacks.reversed() where search.isEmpty || holds(search, stack) {
            found.append(overview(of: stack))
        }
        return found
    }

    mutating func stack(stack id: ID<Stack>) throws(Invalid) -> StackDetails {
        let stack = try shelf.stack(id)
        let isStandard = stack.calendar == .standard
        return StackDetails(overview: overview(of: stack), calendar: stack.calendar, standardCalendar: isStandard)
    }

    mutating func addStack(_ fields: StackFields, cards: [CardText] = []) throws(Invalid) -> ID<Stack> {
        guard fields.title != nil else { throw .missing("title") }
        let id: ID<Stack> = newID()
        record(.stackEdit(id, .add(fields)))
        try addCards(stack: id, cards: cards)
        return id
    }

    /// Records only the fields that differ, so that another device's edit of the others holds.
    mutating func editStack(stack id: ID<Stack>, fields: StackFields) throws(Invalid) {
        let stack = try shelf.stack(id)
        var changed = stack
        fields.fill(&changed)
        let differing = StackFields(changed, since: stack)
        guard !differing.json.isEmpty else { return }
        if differing.title != nil || differing.description != nil || differing.tags != nil { try requireOwn(stack: id) }
        record(.stackEdit(id, .change(differing)))
    }

    mutating func editPlan(stack id: ID<Stack>, plan changes: MemberChanges<StudyPlan>) throws(Invalid) {
        let old = try shelf.stack(id).plan
        var plan = try changes.applied(to: old)
        if let day = plan.exam?.day, day != old.exam?.day {
            guard day > moment.today, day <= moment.today + 730 else {
                throw Invalid(.badExamDate, "Choose a day from tomorrow to two years from now.")
            }
            (plan.exam, plan.scheduler) = (StudyPlan.Exam(day: day, chosenOn: moment.today), .fsrs)
        }
        if plan.scheduler == .leitner { plan.exam = nil }
        if plan.scheduler != old.scheduler, plan.parameters == nil {
            // A fit describes the learner, so it serves for a stack that was made after it.
            plan.parameters = shelf.liveStacks.compactMap { $0.plan.parameters }.last
        }
        try edit(id, "plan", to: plan.json)
    }

    mutating func deleteStack(stack id: ID<Stack>) throws(Invalid) {
        record(.stackEdit(try shelf.stack(id).id, .delete))
    }

    mutating func setCalendarDay(stack id: ID<Stack>, day: Int, levels: [Int]) throws(Invalid) {
        var days = try [JSON](json: shelf.stack(id).calendar.json)
        days[try day.within(1...LeitnerCalendar.length, as: "day") - 1] = levels.json
        try edit(id, "calendar", to: .array(days))
    }

    mutating func resetCalendar(stack id: ID<Stack>) throws(Invalid) {
        try edit(id, "calendar", to: LeitnerCalendar.standard.json)
    }

    /// Goes through the reader of ``StackFields``, which holds their limits.
    private mutating func edit(_ id: ID<Stack>, _ field: String, to value: JSON) throws(Invalid) {
        try editStack(stack: id, fields: StackFields(json: [field: value]))
    }

    private mutating func holds(_ search: CardSearch, _ stack: Stack) -> Bool {
        if search.areIn(SearchKeys.key(of: [stack.title, stack.description] + stack.tags)) { return true }
        return replica.data.box(of: stack.id).slots.contains { search.areIn(replica.data.key(of: $0.card)) }
    }
}
