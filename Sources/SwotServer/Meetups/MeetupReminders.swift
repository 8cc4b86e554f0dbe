extension Services {
    func remindOfMeetups() async throws {}
}
