extension Job {
    /// So many letters are sent side by side, which is within what mail servers allow one client, and as many pushes.
    private static let couriers = 8

    static var all: [Job] {
        [
            Job("Daily reminders", every: 25) { try await $0.remind() },
            Job("Reminders of events", every: 25) { try await $0.remindOfMeetups() },
            Job("Notices of messages", every: 25) { try await $0.tellOfMessages() },
            Job("Overdue papers", every: 25) { try await $0.closeOverduePapers() },
            Job("Checks for outages", every: 1) { await $0.watchForOutages() },
            Job("Letters to parents", every: 25) { try await $0.writeToParents() },
            Job("Shared stacks", every: 25) { try await Librarian(services: $0).catchUp() }
                .also(after: LibraryChanged.self, resting: true),
            Job("Deletions", every: 25) { try await $0.doChores() }.also(after: ChorePutOff.self),
            Job("Expired records", every: 600) { services in
                try await services.store.write { [now = services.clock.now] in try $0.deleteWhatHasExpired(at: now) }
            },
            Job("Unused pictures", every: 600) { try await $0.tidyMedia() },
            Job("Imports", every: 600) { try await $0.tendImports() },
            Job("Settings", every: 60) { await $0.reloadConnections() },
            Job("Backups", every: 60) { try await $0.backUpIfDue() },
            Job("Old backups", every: 3600) { try await $0.pruneBackups() },
            Job("Deleted cards", every: 3600) { try await $0.eraseDeletedCards() },
        ]
            + (0..<couriers).flatMap { _ in
                [
                    Job("Emails", every: 25) { try await Courier(services: $0, takesPushes: false).deliver() },
                    Job("Pushes", every: 25) { try await Courier(services: $0, takesMail: false).deliver() },
                ].map { $0.also(after: DeliveryQueued.self) }
            }
    }
}
