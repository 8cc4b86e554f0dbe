extension Generator {
    static var english: [Generator] { [] }
}
