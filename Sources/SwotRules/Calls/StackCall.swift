enum StackCall: String {
    case stacks, stack, addStack, editStack, deleteStack, setCalendarDay, resetCalendar, editPlan
}

extension Desk {
    mutating func answer(_ call: StackCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .stacks:
            let search = CardSearch(try request.read("search", or: ""))
            let found = replica.library.shelf.liveStacks.filter { stack in
                search.isEmpty || search.areIn(SearchKeys.key(of: [stack.title, stack.description] + stack.tags))
                    || replica.library.box(of: stack.id).slots.contains {
                        search.areIn(replica.library.key(of: $0.card))
                    }
            }
            return .array(found.reversed().map { overview(of: $0) })
        case .stack:
            let stack = try stack(in: request)
            return overview(of: stack).adding([
                "calendar": stack.calendar.json, "standardCalendar": (stack.calendar == .standard).json,
            ])
        case .addStack:
            let cards: [CardText] = try request.read("cards", or: [])
            return addStack(try StackFields(new: request), cards: cards).json
        case .editStack:
            try change(try stack(in: request), request["fields"])
        case .editPlan:
            let stack = try stack(in: request)
            try change(stack, ["plan": try plan(of: stack, with: request["plan"]).json])
        case .deleteStack:
            record(.stackEdit(try stack(in: request).id, .delete))
        case .setCalendarDay:
            let stack = try stack(in: request)
            var days = try [JSON](json: stack.calendar.json)
            days[try request.read("day", in: 1...LeitnerCalendar.length) - 1] = request["levels"]
            try change(stack, ["calendar": .array(days)])
        case .resetCalendar:
            try change(try stack(in: request), ["calendar": LeitnerCalendar.standard.json])
        }
        return .null
    }

    mutating func addStack(_ fields: StackFields, cards: [CardText]) -> ID<Stack> {
        let id: ID<Stack> = newID()
        record(.stackEdit(id, .add(fields)))
        add(cards, to: id)
        return id
    }

    /// Records only the fields that differ, so that another device's edit of the others holds.
    private mutating func change(_ stack: Stack, _ fields: JSON) throws(Invalid) {
        var changed = stack
        try StackFields(json: fields).fill(&changed)
        guard changed != stack else { return }
        if changed.title != stack.title || changed.description != stack.description || changed.tags != stack.tags {
            _ = try ownStack(in: ["stack": stack.id.json])
        }
        record(.stackEdit(stack.id, .change(StackFields(changed, since: stack))))
    }

    /// A plan with some parts changed, where `null` is the usual value.
    private func plan(of stack: Stack, with changes: JSON) throws(Invalid) -> StudyPlan {
        // The first of two members with one name is the one that is read.
        var plan = try StudyPlan(json: changes.adding(stack.plan.json))
        if let day = plan.exam?.day, day != stack.plan.exam?.day {
            guard day > moment.today, day <= moment.today + 730 else {
                throw Invalid("badExamDate", "Choose a day from tomorrow to two years from now.")
            }
            (plan.exam, plan.scheduler) = (StudyPlan.Exam(day: day, chosenOn: moment.today), .fsrs)
        }
        if plan.scheduler == .leitner { plan.exam = nil }
        if plan.scheduler != stack.plan.scheduler, plan.parameters == nil {
            // A fit describes the learner, so it serves for a stack that was made after it.
            plan.parameters = replica.library.shelf.liveStacks.compactMap { $0.plan.parameters }.last
        }
        return plan
    }

    /// A stack with its counts and how it stands today.
    mutating func overview(of stack: Stack) -> JSON {
        overview(of: stack, replica.library.round(of: stack, at: moment))
    }

    mutating func overview(of stack: Stack, _ round: Round) -> JSON {
        let slots = replica.library.box(of: stack.id).slots
        var (levels, stages) = ([Int](repeating: 0, count: Level.graduated.number), [0, 0, 0, 0])
        var (notStarted, shaky, suspended) = (0, 0, 0)
        for slot in slots {
            levels[slot.progress.level.number - 1] += 1
            stages[slot.progress.stage.rawValue] += 1
            if slot.progress.startedOn == nil { notStarted += 1 }
            if slot.isSuspended { suspended += 1 } else if slot.progress.isShaky { shaky += 1 }
        }
        let day = round.dueDays.dayNumber
        return outline(of: round, in: stack).adding([
            "id": stack.id.json, "follows": stack.follows.json, "cards": slots.count.json, "levels": levels.json,
            "stages": stages.json, "notStarted": notStarted.json, "shaky": shaky.json,
            "suspended": suspended.json, "day": LeitnerCalendar.place(of: day).json,
            "levelsDue": stack.calendar.levels(on: day).json, "minutes": round.minutes.json,
            "started": (round.lastTurn != nil).json,
            "examIn": days(until: stack.plan.exam.flatMap { $0.day >= moment.today ? $0.day : nil }),
            "title": stack.title.json, "description": stack.description.json, "tags": stack.tags.json,
            "newPerDay": stack.newPerDay.json, "starter": stack.starter.json, "plan": stack.plan.json,
            "bestMatch": stack.bestMatch.json,
        ])
    }
}
