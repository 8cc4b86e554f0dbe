enum StackCall: String {
    case stacks, stack, addStack, editStack, deleteStack, setCalendarDay, resetCalendar
}

extension Desk {
    mutating func answer(_ call: StackCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .stacks:
            let search = try request.read("search", or: "").folded
            let found = replica.library.shelf.liveStacks.filter { stack in
                search.isEmpty || ([stack.title, stack.description] + stack.tags).contains { $0.folded.holds(search) }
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
        if changed != stack { record(.stackEdit(stack.id, .change(StackFields(changed, since: stack)))) }
    }

    /// A stack with its counts and how it stands today.
    mutating func overview(of stack: Stack) -> JSON {
        let box = replica.library.box(of: stack.id)
        let round = replica.library.round(of: stack, at: moment)
        return [
            "id": stack.id.json, "title": stack.title.json, "description": stack.description.json,
            "tags": stack.tags.json, "frontLanguage": stack.frontLanguage.json, "backLanguage": stack.backLanguage.json,
            "newPerDay": stack.newPerDay.json, "starter": stack.starter.json, "follows": stack.follows.json,
            "bestMatch": stack.bestMatch.json, "cards": box.slots.count.json,
            "levels": box.cardsPerLevel.json, "notStarted": box.slots.count { $0.progress.startedOn == nil }.json,
            "day": LeitnerCalendar.place(of: round.dayNumber).json,
            "levelsDue": stack.calendar.levels(on: round.dayNumber).json, "left": round.left.json,
            "done": round.done.json, "minutes": round.minutes.json, "started": (round.lastTurn != nil).json,
            "moreNew": min(round.newWaiting, stack.newPerDay).json,
        ]
    }
}
