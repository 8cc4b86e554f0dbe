import AccountsArea
import SwotCore
import SwotFormats
import SwotHTTP
import SwotStore

extension API {
    static var questionPictures: [Endpoint] {
        [
            Endpoint("POST", "question-pictures", "Add a picture for a question to show", takes: Upload.self) {
                call, learner in
                let picture = try BankPicture(call.body.bytes)
                let file = MediaFile(type: picture.type, bytes: picture.bytes)
                return try await call.store.write { db in
                    try db.sweepPictures(of: learner.id, at: call.now)
                    let id = try db.add(file, asPictureOf: learner.id, at: call.now)
                    try db.checkRoomForPictures(of: learner.id)
                    return QuestionPicture(id: id)
                }
            }.creating.taking(upTo: BankPicture.mostBytes),

            .open("GET", "question-pictures/:id", "Load a picture of a question that you have been shown") { call in
                let id = try call.request.id(QuestionPicture.self)
                guard let picture = try await call.store.read({ try $0.questionPicture("\(id)") }) else {
                    throw Problem.notFound
                }
                return FileReply(
                    type: picture.type, bytes: picture.bytes, cacheControl: "private, max-age=31536000, immutable")
            },
        ]
    }
}
