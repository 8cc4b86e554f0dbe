/// The demo's people. All have signed up, apart from the classmates, whose accounts their tutor makes.
struct Cast {
    let server: Server
    let clock: StoryClock
    let pupil, tutor, parent, student, `operator`: Persona
    let classmates: [Persona]
    /// The student's friends.
    let hazel, felix, wren, milo: Persona
    /// She asks to be the student's friend, and to join his private group.
    let dara: Persona
    /// He posts an advertisement, and is reported.
    let magnus: Persona

    /// Those whom a visitor signs in as.
    var leads: [Persona] { [pupil, tutor, parent, student, `operator`] }
    var friends: [Persona] { [hazel, felix, wren, milo] }

    init(on server: Server, clock: StoryClock) async throws {
        func join(_ name: String, as username: String, aged age: Int, ability: Int = 80) async throws -> Persona {
            let persona = Persona(name, ability: ability, on: server, clock: clock)
            try await persona.signUp(as: username, aged: age)
            persona.pause(30...90)
            return persona
        }
        (self.server, self.clock) = (server, clock)
        `operator` = try await join(Demo.operator.name, as: Demo.operator.username, aged: 52)
        tutor = try await join(Demo.tutor.name, as: Demo.tutor.username, aged: 44)
        parent = try await join(Demo.parent.name, as: Demo.parent.username, aged: 41)
        pupil = try await join(Demo.pupil.name, as: Demo.pupil.username, aged: 10)
        student = try await join(Demo.student.name, as: Demo.student.username, aged: 20)
        hazel = try await join("Hazel Hare", as: "hazel", aged: 21, ability: 88)
        felix = try await join("Felix Fox", as: "felix", aged: 19, ability: 72)
        wren = try await join("Wren Warbler", as: "wren", aged: 20)
        milo = try await join("Milo Mole", as: "milo", aged: 23, ability: 76)
        dara = try await join("Dara Deer", as: "dara", aged: 20)
        magnus = try await join("Magnus Magpie", as: "magnus", aged: 30)
        classmates = [
            ("Bea Beaver", 94), ("Rafi Robin", 76), ("Suki Squirrel", 86), ("Hugo Hedgehog", 58), ("Nia Newt", 70),
            ("Kofi Kestrel", 90), ("Dot Dormouse", 52), ("Tariq Toad", 64), ("Vera Vole", 82), ("Wilf Weasel", 45),
            ("Lin Lapwing", 74),
        ].map { Persona($0, ability: $1, on: server, clock: clock) }
    }
}
