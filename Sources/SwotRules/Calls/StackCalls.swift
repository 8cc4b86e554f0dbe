struct StackDetails: AutoWritable {
    let overview: StackOverview  // json: flat
    let calendar: LeitnerCalendar
    let standardCalendar: Bool
}

/// A stack that another could go inside.
struct StackChoice: AutoWritable {
    let id: ID<Stack>
    let path: [String]
}

extension StudyModule {
    /// The newest at the top comes first, and each is followed by those inside it. `inside` keeps to one branch.
    mutating func stacks(search: String = "", inside: ID<Stack>?) -> [StackOverview] {
        let (words, cards) = (CardSearch.plainWords(in: search), CardSearch.forgiving(search, on: shelf))
        let queue = replica.data.queue(at: moment)
        var found: [StackOverview] = []
        let tops = inside.map { queue.tree.place(of: $0).map { [$0] } ?? [] } ?? queue.tree.tops
        for top in tops.reversed() {
            for place in queue.tree.span(at: top) {
                let stack = queue.tree.nodes[place].stack
                guard search.isEmpty || Self.isDescribed(stack, by: words) || holds(cards, stack) else { continue }
                found.append(queue.overview(at: place))
            }
        }
        return found
    }

    mutating func stack(stack id: ID<Stack>) throws(Invalid) -> StackDetails {
        let (place, calendar) = (try shelf.place(of: id), try shelf.stack(id).calendar)
        let queue = replica.data.queue(at: moment)
        return StackDetails(
            overview: queue.overview(at: place), calendar: calendar, standardCalendar: calendar == .standard)
    }

    /// Where this stack, or a new one, may be put.
    func parentChoices(stack id: ID<Stack>?) -> [StackChoice] {
        let tree = shelf.tree
        let allowed = tree.nodes.map { $0.stack.id }.filter { tree.canPut(id, inside: $0) }
        return allowed.map { StackChoice(id: $0, path: tree.path(of: $0)) }
    }

    /// A stack that is made inside another inherits each setting that it is not given.
    mutating func addStack(_ given: StackFields, cards: [CardText] = []) throws(Invalid) -> ID<Stack> {
        guard given.title != nil else { throw .missing("title") }
        let id: ID<Stack> = newID()
        var (stack, fields) = (Stack(id: id, addedAt: moment.now), given)
        given.fill(&stack)
        if stack.parent != nil {
            try settle(&stack, inParentAfter: nil)
            (fields.plan, fields.newPerDay) = (stack.plan, stack.newPerDay)
        }
        record(.stackEdit(id, .add(fields)))
        try addCards(stack: id, cards: cards)
        return id
    }

    /// Adds a stack by a full name such as `French::Food`, making those that it is inside unless the learner has them.
    mutating func addNamedStack(name: String, fields: StackFields, cards: [CardText]) throws(Invalid) -> ID<Stack> {
        let parts = name.pieces(between: StackTree.divider).map { $0.trimmed }.filter { !$0.isEmpty }
        var titles: [String] = []
        for part in parts.isEmpty || parts.count > StackTree.deepest ? [name] : parts {
            titles.append(try StackFields(json: ["title": part.json]).title ?? part)
        }
        var (fields, parent) = (fields, ID<Stack>?.none)
        for title in titles.dropLast() {
            (fields.title, fields.parent) = (title, parent?.description)
            let known = shelf.tree.nodes.first { $0.stack.parent == parent && $0.stack.title == title }
            if let known { parent = known.stack.id } else { parent = try addStack(fields) }
        }
        (fields.title, fields.parent) = (titles.last, parent?.description)
        return try addStack(fields, cards: cards)
    }

    /// Records only the fields that differ, so that another device's edit of the others holds.
    mutating func editStack(stack id: ID<Stack>, fields: StackFields) throws(Invalid) {
        let shown = try shelf.studiedStack(id)
        var changed = shown
        fields.fill(&changed)
        try settle(&changed, inParentAfter: shown)
        var differing = StackFields(changed, since: shown)
        guard !differing.json.isEmpty else { return }
        if differing.title != nil || differing.description != nil || differing.tags != nil { try requireOwn(stack: id) }
        // An inherited limit is not stored, and is needed once the stack stops inheriting it.
        if differing.plan != nil, changed.newPerDay != shelf.stacks[id]?.newPerDay {
            differing.newPerDay = changed.newPerDay
        }
        record(.stackEdit(id, .change(differing)))
    }

    /// Checks a stack's move, and works out what it inherits now.
    ///
    /// A setting that was changed becomes the stack's own. On leaving the top, those that were never changed follow.
    private func settle(_ stack: inout Stack, inParentAfter old: Stack?) throws(Invalid) {
        var parent: Stack?
        if let id = stack.parent {
            parent = try shelf.studiedStack(id)
            guard id == old?.parent || shelf.tree.canPut(old?.id, inside: id) else {
                throw Invalid(.badParent, "A stack cannot go inside itself, or more than \(StackTree.deepest) deep.")
            }
        }
        if let old, old.parent != nil {
            let changed = old.plan.inherits.filter { !stack.agrees(with: old, on: $0) }
            stack.plan.inherits = stack.plan.inherits.filter { !changed.contains($0) }
        } else if let parent {
            let usual = Stack(id: stack.id, addedAt: stack.addedAt)
            stack.plan.inherits = StudyPlan.Setting.allCases.filter {
                stack.agrees(with: usual, on: $0) || stack.agrees(with: parent, on: $0)
            }
        }
        stack = stack.placed(inside: parent)
    }

    mutating func editPlan(stack id: ID<Stack>, plan changes: MemberChanges<StudyPlan>) throws(Invalid) {
        let old = try shelf.studiedStack(id).plan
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

    /// The stacks inside it go too.
    mutating func deleteStack(stack id: ID<Stack>) throws(Invalid) {
        for stack in shelf.tree.branch(of: try shelf.stack(id).id).reversed() { record(.stackEdit(stack.id, .delete)) }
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

    private static func isDescribed(_ stack: Stack, by words: [Wildcards]) -> Bool {
        let key = SearchKey.bytes(of: [stack.title, stack.description] + stack.tags)
        return words.allSatisfy { $0.fits(key: key) }
    }

    private mutating func holds(_ search: CardSearch, _ stack: Stack) -> Bool {
        let moment = moment
        let searched = SearchedStack(stack, in: &replica.data, at: moment)
        return searched.box.slots.contains { search.finds($0, in: searched, data: &replica.data) }
    }
}
