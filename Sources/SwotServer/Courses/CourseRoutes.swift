extension API {
    static var courses: [Endpoint] { [] }
}

extension Services {
    func addShippedCourses() async throws {}
}
