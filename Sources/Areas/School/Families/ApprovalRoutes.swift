import AccountsArea
import SwotCore
import SwotHTTP

extension API {
    static var approvals: [Endpoint] {
        [("accept", "Approve"), ("decline", "Refuse")].map { word, verb in
            Endpoint("POST", "family/approvals/:id/\(word)", "\(verb) your child's new friend, group, class or parent")
            {
                call, learner in
                try await call.change(as: learner) {
                    try $0.answer(call.request.id(Approval.self), isApproved: word == "accept", by: $1)
                }
            }
        }
    }
}
