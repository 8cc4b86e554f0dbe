extension Services {
    func closeOverduePapers() async throws {}
}
