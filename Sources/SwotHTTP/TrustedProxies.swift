import Glibc
import SwotRules

/// The proxies whose word is taken for a client's address.
public struct TrustedProxies: Sendable {
    private var networks: [(address: UInt128, bits: Int)] = []

    /// Trusts none.
    public init() {}

    /// Reads addresses and networks, such as `127.0.0.1, 10.0.0.0/8`.
    public init?(_ list: String) {
        for entry in list.split(whereSeparator: { $0 == "," || $0 == " " }) {
            let parts = String(entry).pieces(between: "/")
            let width = parts[0].holds(":") ? 128 : 32
            guard parts.count <= 2, let address = Self.number(parts[0]),
                let bits = parts.count == 2 ? Int(parts[1]) : width, (0...width).contains(bits)
            else { return nil }
            networks.append((address, 128 - width + bits))
        }
    }

    /// Each proxy adds its own client to the end of `X-Forwarded-For`, so only the end of it can be believed.
    func client(of request: Request) -> String {
        guard !networks.isEmpty else { return request.peer }
        var hops = request.headers.filter { $0.name == "x-forwarded-for" }.flatMap { $0.value.pieces(between: ",") }
        var client = request.peer
        while trusts(client), let hop = hops.popLast()?.trimmed, Self.number(hop) != nil { client = hop }
        return client
    }

    private func trusts(_ text: String) -> Bool {
        guard let address = Self.number(text) else { return false }
        return networks.contains { (address ^ $0.address) >> (128 - $0.bits) == 0 }
    }

    /// An IPv4 address is read as the IPv6 address that stands for it.
    private static func number(_ text: String) -> UInt128? {
        var bytes = [UInt8](repeating: 0, count: 16)
        guard inet_pton(AF_INET6, text.holds(":") ? text : "::ffff:" + text, &bytes) == 1 else { return nil }
        return bytes.reduce(0) { $0 << 8 | UInt128($1) }
    }
}
