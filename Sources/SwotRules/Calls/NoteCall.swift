extension Desk {
    mutating func answer(aboutNotes call: String, _ request: JSON) throws(Invalid) -> JSON? { nil }
}
