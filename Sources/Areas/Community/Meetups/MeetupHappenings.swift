import SwotCore
import SwotRules
import SwotStore

/// Raised for each date.
struct MeetupScheduled: Happening {
    let meetup: ID<Meetup>
}

/// Raised for each date, before it goes.
struct MeetupDeleted: Happening {
    let meetup: Meetup
}

struct GuestAnswered: Happening {
    let meetup: ID<Meetup>
    let guest: ID<Account>
}
