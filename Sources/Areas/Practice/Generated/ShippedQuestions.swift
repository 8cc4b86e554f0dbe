import SwotCore
import SwotRules

extension QuestionBank {
    /// The generators, with the word lists that are built into the program.
    package static let shipped = Result { () throws(Invalid) in
        let folder = "/content/questions/"
        let files = BundledFile.all.filter { $0.path.hasPrefix(folder) }
        var bank = QuestionBank(
            words: try WordLists(files: files.map { (String($0.path.dropFirst(folder.count)), $0.text) }))
        let exams = BundledFile.all.first { $0.path == "/content/exams.json" }
        bank.formats = try [ExamFormat](json: JSON(parsing: exams?.text ?? "[]"))
        return bank
    }
}
