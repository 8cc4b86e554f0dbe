extension StudyModule {
    func checkPassword(password: String) -> PasswordCheck { PasswordCheck(password) }
}
