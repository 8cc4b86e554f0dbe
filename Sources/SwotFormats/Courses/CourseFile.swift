import SwotRules

/// Reads `course.md`, and the lessons beside it.
struct CourseFile {
    private static let settings = ["Id", "Topic", "Tags", "Audience", "Goals", "Credit", "Badge", "Badge picture"]
    private static let mostTags = 20

    let folder: CourseFolder
    let shelf: MediaShelf
    let faults: FaultList

    func read() -> Course? {
        let file = TextFile(folder.courseFile, faults: faults)
        guard let file else {
            _ = lessons()
            return nil
        }
        let header = Header(file.lines, in: file, names: Self.settings)
        let picture = header.required("Badge picture", example: "badge.svg")
        let badge = Course.Badge(
            name: header.text(header.required("Badge", example: "First Aider"), TextLimit("The badge", longest: 60)),
            picture: picture.flatMap { shelf.picture($0.text, in: file, at: $0.number) } ?? "")
        return Course(
            id: header.required("Id", example: "first-aid").map(header.id) ?? "", title: header.title,
            summary: summary(header, in: file),
            topic: header.text(header.required("Topic", example: "Health"), TextLimit("The topic", longest: 60)),
            tags: tags(header, in: file), audience: header.list("Audience", from: Course.knownAudiences),
            goals: header.list("Goals", from: Course.knownGoals),
            credit: header.text(header["Credit"], TextLimit("The credit", longest: 300)), badge: badge,
            lessons: lessons())
    }

    private func summary(_ header: Header, in file: TextFile) -> String {
        // A word and a colon right beside the settings is a misspelt setting, not the start of the summary.
        let settingLines = Self.settings.compactMap { header[$0]?.number }
        for line in header.otherLines where settingLines.contains(where: { abs($0 - line.number) == 1 }) {
            let parts = line.text.pieces(between: ":")
            guard parts.count > 1, parts[0].split(separator: " ").count <= 2 else { continue }
            let known = Self.settings.joined(separator: ", ")
            file.fault(at: line.number, "“\(parts[0]):” is not a setting. Choose from \(known).")
        }
        let text = header.otherLines.map(\.text.trimmed).joined(separator: " ")
        guard let first = header.otherLines.first else {
            file.fault(at: 1, "The summary is missing. After the settings, say what the course teaches.")
            return ""
        }
        return file.check(text, TextLimit("The summary", longest: 500), at: first.number)
    }

    private func tags(_ header: Header, in file: TextFile) -> [String] {
        let (tags, line) = (header.list("Tags"), header["Tags"]?.number ?? 1)
        if tags.count > Self.mostTags {
            file.fault(at: line, "There are more than \(Self.mostTags) tags. Remove some.")
        }
        return tags.map { file.check($0, TextLimit("A tag", longest: 60), at: line) }
    }

    private func lessons() -> [Lesson] {
        let files = folder.lessonFiles
        if files.isEmpty {
            faults.add(folder.courseFile.path.text, "There are no lessons. Add a file such as 01-start.md beside this.")
        }
        if let extra = files.dropFirst(CoursePackage.mostLessons).first {
            faults.add(extra.path.text, "A course has at most \(CoursePackage.mostLessons) lessons. Split it in two.")
        }
        var owners: [String: String] = [:]
        return files.prefix(CoursePackage.mostLessons).compactMap { source in
            guard let file = TextFile(source, faults: faults), let lesson = LessonFile(file: file, shelf: shelf).read()
            else { return nil }
            if !lesson.id.isEmpty, let owner = owners.updateValue(file.name, forKey: lesson.id) {
                file.fault(at: 1, "\(owner) has the id “\(lesson.id)” too. Rename one, or give it an “Id:” line.")
            }
            return lesson
        }
    }
}
