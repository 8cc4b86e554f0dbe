extension Generator {
    static var verbal: [Generator] { [] }
}
