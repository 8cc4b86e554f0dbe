import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

extension Area {
    /// The operator's page, backups and metrics.
    static var operating: Area {
        Area(
            features: [
                "Backups": [],
                "Operator": [],
            ],
            routes: [API.operating],
            jobs: [
                Job("Backups", every: 60) { try await $0.backUpIfDue() },
                Job("Old backups", every: 3600) { try await $0.pruneBackups() },
            ])
    }
}
