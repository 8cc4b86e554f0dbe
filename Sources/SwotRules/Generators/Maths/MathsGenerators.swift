extension Generator {
    static var maths: [Generator] { [] }
}
