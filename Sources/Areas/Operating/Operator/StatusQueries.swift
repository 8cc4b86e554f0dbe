import Glibc
import SwotStore

extension Transaction {
    func countAccounts() throws -> Int { try value("SELECT COUNT(*) FROM accounts") ?? 0 }

    func countDeliveries() throws -> Int { try value("SELECT COUNT(*) FROM deliveries") ?? 0 }

    func bytesOfMedia() throws -> Int {
        try value("SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM media_files") ?? 0
    }
}
