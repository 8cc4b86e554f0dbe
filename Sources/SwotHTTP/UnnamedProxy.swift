extension Request {
    private static let nearby = TrustedProxies("127.0.0.0/8, 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, ::1, fc00::/7")

    /// Whether it says that it was passed on, by a peer on this machine or a private network whose word is not taken.
    ///
    /// Anyone can send the header, so the operator is never advised to trust a public address.
    public var isFromUnnamedProxy: Bool { clientAddress == peer && Self.nearby?.client(of: self) != peer }
}
