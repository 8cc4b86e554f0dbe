extension Services {
    func writeToParents() async throws {}
}
