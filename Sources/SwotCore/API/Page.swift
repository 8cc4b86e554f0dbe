import SwotHTTP
import SwotRules

/// Part of a list. `next` is the `after` of the following page, or `null` at the end.
package struct Page<Item: Codable & Sendable>: Codable, Reply {
    package let items: [Item]
    package let next: String?

    /// Takes the rows of a query that asked for `request.rowsToFetch`. `isCut` says that it stopped at their size.
    package init(_ rows: [(item: Item, place: PageRequest.Place)], isCut: Bool = false, for request: PageRequest) {

        let kept = rows.prefix(request.limit)
        items = kept.map(\.item)
        next = isCut || rows.count > kept.count ? kept.last?.place.text : nil
    }

    /// A list that is short by its nature, and comes whole.
    package init(all items: [Item]) { (self.items, next) = (items, nil) }

    package func encode(to encoder: any Encoder) throws {
        var members = encoder.container(keyedBy: CodingKeys.self)
        try members.encode(items, forKey: .items)
        try members.encode(next, forKey: .next)
    }
}

/// Which page is wanted. Lists are ordered by a number and then an id, so rows that come or go do not shift a page.
package struct PageRequest {
    package struct Place {
        package let number: Int64
        package var id = ""

        package init(number: Int64, id: String = "") {
            self.number = number
            self.id = id
        }

        package var text: String { "\(number)_\(id)" }
    }

    static let parameters = [
        (name: "after", meaning: "The `next` of the page before."),
        (name: "limit", meaning: "The most items to give, from 1 to 1000. The default is 200."),
    ]

    /// A page of long rows ends once it holds this much.
    package static let mostBytes = 2 << 20

    package let after: Place
    package let limit: Int

    /// One more than the limit shows whether there is another page.
    package var rowsToFetch: Int { limit + 1 }

    package init(after: Place, limit: Int) { (self.after, self.limit) = (after, limit) }

    package init(_ request: Request) throws {
        guard let limit = Int(request.query("limit") ?? "200"), (1...1000).contains(limit) else {
            throw Invalid(.badLimit, "“limit” must be a number from 1 to 1000.")
        }
        self.limit = limit
        guard let text = request.query("after"), !text.isEmpty else {
            after = Place(number: .min)
            return
        }
        guard let place = Place(text) else {
            throw Invalid(.badAfter, "“after” must be the “next” of the page before.")
        }
        after = place
    }
}

extension PageRequest.Place {
    package init?(_ text: String) {
        let parts = text.pieces(between: "_")
        guard parts.count == 2, let number = Int64(parts[0]), parts[1].isEmpty || ID<Never>(parts[1]) != nil else {
            return nil
        }
        self.init(number: number, id: parts[1])
    }
}

extension Page {
    package init(_ items: [Item], next: String?) { (self.items, self.next) = (items, next) }
}

extension PageRequest {
    /// For a list that runs from the highest number down: the number that the page starts below.
    package var before: Int64 { after.number == .min ? .max : after.number }
}
