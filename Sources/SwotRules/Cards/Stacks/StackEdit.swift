/// A change to a stack.
public enum StackEdit: Equatable, Sendable {
    case add(StackFields)
    /// Only the fields that are given change, so edits of different fields on two devices both hold.
    case change(StackFields)
    case delete

    /// The stack after this edit, or `nil` when there is no stack to edit. A deleted stack stays deleted.
    public func applied(to current: Stack?, id: ID<Stack>, at time: Instant) -> Stack? {
        switch (self, current) {
        case (.add(let fields), nil):
            var stack = Stack(id: id, addedAt: time)
            fields.fill(&stack)
            if stack.parent != nil, fields.plan == nil {
                stack.plan.inherits = StudyPlan.Setting.allCases.filter { $0 != .newPerDay || fields.newPerDay == nil }
            }
            return stack
        case (.change(let fields), .some(var stack)) where !stack.isDeleted:
            fields.fill(&stack)
            return stack
        case (.delete, .some(let stack)):
            var marker = Stack(id: id, addedAt: stack.addedAt)
            marker.isDeleted = true
            return marker
        default:
            return current
        }
    }
}
