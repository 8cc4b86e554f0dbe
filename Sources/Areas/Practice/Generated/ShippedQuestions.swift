import SwotCore
import SwotRules

extension QuestionBank {
    /// The generators, with the word lists that are built into the program.
    package static let shipped = Result { () throws(Invalid) in
        let folder = "/content/questions/"
        let files = BundledFile.all.filter { $0.path.hasPrefix(folder) }
        return QuestionBank(
            words: try WordLists(files: files.map { (String($0.path.dropFirst(folder.count)), $0.text) }))
    }
}
