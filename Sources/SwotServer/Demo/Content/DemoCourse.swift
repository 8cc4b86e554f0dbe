import FoundationEssentials
import SwotFormats

/// A short course that waits to be published. It is model-written.
enum DemoCourse {
    static func zip() throws -> [UInt8] {
        let builder = try ZipBuilder()
        for (name, text) in [("course.md", about), ("01-look.md", lesson), ("badge.svg", badge)] {
            try builder.add(name, bytes: Array(text.utf8))
        }
        return try withExtendedLifetime(builder.finish()) { Array(try Data(contentsOf: URL(filePath: $0.path))) }
    }

    private static let about = """
        # Know your trees

        Id: know-your-trees
        Topic: Nature
        Credit: Model-written.
        Badge: Tree Spotter
        Badge picture: badge.svg

        Tell three common trees apart by their leaves.
        """

    private static let lesson = """
        # Look at the leaf
        Minutes: 3

        ## Start with the edge
        An **oak** leaf has rounded lobes. A **holly** leaf is glossy, and often has spines.
        A **birch** leaf is a small triangle with teeth.

        ## Key facts
        - Which tree's leaves have rounded lobes? -> Oak

        ## Quiz
        ### A leaf is glossy and prickly. Which tree is it from?
        - [ ] Birch
        - [x] Holly
        - [ ] Oak
        Why: Holly's spines put off animals that would eat it.
        """

    private static let badge = """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" width="96" height="96">
        <circle cx="48" cy="48" r="46" fill="#dff3e3"/><rect x="43" y="52" width="10" height="26" fill="#7a5230"/>
        <circle cx="48" cy="40" r="22" fill="#2f7d4a"/></svg>
        """
}
