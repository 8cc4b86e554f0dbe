import FoundationEssentials
import SwotCore
import SwotRules
import SwotStore

/// Only files with the names that ``Backups/take(_:of:at:pruning:)`` gives are touched, and only the database's own.
extension Backups {
    /// So many of each kind but the daily are kept, for so many days.
    private static let othersKept = 3
    private static let othersDays = 30

    private func names(for occasion: Occasion) -> [String] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.filter { $0.hasPrefix(occasion.rawValue + "-2") && $0.holds("Z.sqlite") }.sorted()
    }

    /// The path of the latest backup in the folder, whichever database it is of.
    package var latest: String? {
        let all = Occasion.allCases.flatMap(names).filter { $0.hasSuffix(".sqlite") }.map { folder + "/" + $0 }
        return all.filter { !Files.isEmpty($0) }.max { $0.suffix(25) < $1.suffix(25) }
    }

    func prune(for database: Database, at now: Instant) throws {
        guard let live = Lineage(of: database) else { return }
        for occasion in Occasion.allCases {
            let names = names(for: occasion)
            let own = names.filter { name in
                guard name.hasSuffix(".sqlite") else { return false }
                guard let backup = Lineage(of: .sqlite(path: folder + "/" + name)) else {
                    return Files.isEmpty(folder + "/" + name)
                }
                return live.isSame(as: backup) || occasion == .beforeRestore && live.replaced.contains(backup.id)
            }
            let today = occasion.rawValue + "-" + now.description.prefix(10)
            // A part from an earlier day was left by a crash.
            let parts = names.filter { $0.holds(".part") && !$0.hasPrefix(today) }
            var kept: [String]
            if occasion == .daily {
                // Today counts once, so that backing up often does not push the older days out.
                kept = own.filter { !$0.hasPrefix(today) } + own.filter { $0.hasPrefix(today) }.suffix(1)
                kept = kept.sorted().suffix(max(days, 1))
            } else {
                let oldest = Self.name(for: occasion, at: now.adding(seconds: -Self.othersDays * 86_400))
                kept = own.filter { $0 > oldest }.suffix(Self.othersKept)
            }
            for name in parts + own where !kept.contains(name) {
                try FileManager.default.removeItem(atPath: folder + "/" + name)
            }
        }
    }
}
