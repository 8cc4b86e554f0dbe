import SwotRules
import Testing

struct DayPlanTests {
    let phone = Phone()

    func task(_ kind: String, _ more: JSON = [:]) -> JSON { more.adding(["kind": kind.json]) }

    func due(hours: Int) -> JSON { ["dueAt": phone.now.adding(seconds: hours * 3600).json, "left": 4.json] }

    func plan(_ tasks: [JSON], minutes: Int? = nil) throws -> (order: [Int], fitting: [Int], run: [Int], minutes: Int) {
        let plan = try phone.call("plan", ["tasks": .array(tasks), "minutes": minutes.json])
        let steps: [JSON] = try plan.read("steps")
        func indices(_ key: String?) throws -> [Int] {
            try steps.filter { step in try key.map { try step.read($0) } ?? true }.map { try $0.read("index") }
        }
        return (try indices(nil), try indices("fits"), try indices("isInRun"), try plan.read("minutes"))
    }

    @Test func whatCannotWaitComesFirstAndWhatIsLateComesLast() throws {
        let inOrder = [
            task("live"), task("paper", ["isBegun": true.json]), task("attempt"),
            task("cards", ["isBegun": true.json]), task("practice", due(hours: 3)), task("paper", due(hours: 20)),
            task("cards", ["examIn": 2.json]), task("cards", ["examIn": 30.json]), task("cards"), task("mistakes"),
            task("practice", due(hours: 48)), task("course"), task("practice", due(hours: -1)),
            task("practice", due(hours: -100)), task("lesson"), task("stack", ["isBegun": true.json]),
        ]
        #expect(try plan(inOrder.reversed()).order == Array(inOrder.indices.reversed()))
    }

    @Test func aPaperIsOfferedOnlyIfAllOfItFits() throws {
        let paper = task("paper", due(hours: 3).adding(["minutes": 25.json]))
        let tasks = [paper, task("cards", ["minutes": 12.json]), task("mistakes", ["left": 4.json])]
        let short = try plan(tasks, minutes: 10)
        #expect(short.order == [1, 0, 2])
        #expect(short.fitting == [1])
        #expect(short.run == [1, 2])
        #expect(short.minutes == 40)
        #expect(try plan(tasks, minutes: 30).fitting == [0, 1])
        #expect(try plan(tasks).fitting == [0, 1, 2])
    }

    @Test func aRunningClockIsNotLeftForLackOfTime() throws {
        let running = task("paper", ["minutes": 50.json, "isBegun": true.json])
        #expect(try plan([task("cards", ["minutes": 1.json]), running], minutes: 5).fitting == [1])
    }

    @Test func aSetStackIsNotStudiedTwice() throws {
        let set = task("stack", ["left": 30.json])
        #expect(try plan([set]).minutes == 8)
        let opened = try plan([set.adding(["isBegun": true.json]), task("cards", ["minutes": 8.json])])
        #expect(opened.run == [1])
        #expect(opened.minutes == 8)
    }
}
