extension Generator {
    static var nonVerbal: [Generator] { [] }
}
