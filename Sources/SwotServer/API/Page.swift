import SwotHTTP
import SwotRules

/// Part of a list. `next` is the `after` of the following page, or `null` at the end.
struct Page<Item: Codable & Sendable>: Codable, Reply {
    let items: [Item]
    let next: String?

    /// Takes the rows of a query that asked for `request.rowsToFetch`.
    init(_ rows: [(item: Item, place: PageRequest.Place)], for request: PageRequest) {
        items = rows.prefix(request.limit).map(\.item)
        next = rows.count > request.limit ? rows[request.limit - 1].place.text : nil
    }

    /// A list that is short by its nature, and comes whole.
    init(all items: [Item]) { (self.items, next) = (items, nil) }

    func encode(to encoder: any Encoder) throws {
        var members = encoder.container(keyedBy: CodingKeys.self)
        try members.encode(items, forKey: .items)
        try members.encode(next, forKey: .next)
    }
}

/// Which page is wanted. Lists are ordered by a number and then an id, so rows that come or go do not shift a page.
struct PageRequest {
    struct Place {
        let number: Int64
        var id = ""

        var text: String { "\(number)_\(id)" }
    }

    static let parameters = [
        (name: "after", meaning: "The `next` of the page before."),
        (name: "limit", meaning: "The most items to give, from 1 to 1000. The default is 200."),
    ]

    let after: Place
    let limit: Int

    /// One more than the limit shows whether there is another page.
    var rowsToFetch: Int { limit + 1 }

    init(after: Place, limit: Int) { (self.after, self.limit) = (after, limit) }

    init(_ request: Request) throws {
        guard let limit = Int(request.query("limit") ?? "200"), (1...1000).contains(limit) else {
            throw Invalid("badLimit", "“limit” must be a number from 1 to 1000.")
        }
        self.limit = limit
        guard let text = request.query("after"), !text.isEmpty else {
            after = Place(number: .min)
            return
        }
        let parts = text.pieces(between: "_")
        guard parts.count == 2, let number = Int64(parts[0]), parts[1].isEmpty || ID<Never>(parts[1]) != nil else {
            throw Invalid("badAfter", "“after” must be the “next” of the page before.")
        }
        after = Place(number: number, id: parts[1])
    }
}
