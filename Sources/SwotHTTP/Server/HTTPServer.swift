import CMicroHTTP
import Glibc
import Synchronization

/// An HTTP/1.1 server on libmicrohttpd: one network thread, with handlers that run as tasks.
public final class HTTPServer: Sendable {
    public struct CannotListen: Error, CustomStringConvertible {
        public let description: String
    }

    /// A connection that sends nothing for this many seconds is closed.
    private static let idleTimeout = 60
    /// How long uploads and downloads have to finish when it stops. systemd waits 90 seconds.
    private static let patience = Duration.seconds(80)
    /// Live streams are apart from these.
    private static let mostConnections = 20_000
    private static let mostFiles: UInt = 65_536
    /// Holds a request's headers and buffers its body.
    private static let connectionMemory = 24 << 10

    let router: Router
    let proxies: TrustedProxies
    let deadlines = Deadlines()
    let held = HeldConnections()
    /// How many sockets may be open. The rest of the files are for the database and the like.
    let sockets = HTTPServer.raiseFileLimit() - 64
    /// The bytes of all the bodies, of requests and of large replies, that are in memory.
    let heldBytes = Atomic(0)
    private let daemon = Mutex<UInt>(0)

    private let sweeper = Mutex<Task<Void, Never>?>(nil)

    public init(router: Router, proxies: TrustedProxies = TrustedProxies()) {
        (self.router, self.proxies) = (router, proxies)
    }

    /// Starts listening, and gives the port, which the system chooses when 0 is asked for.
    public func start(host: String, port: Int) throws -> Int {
        let socket = try Self.listen(host: host, port: port)
        signal(SIGPIPE, SIG_IGN)
        let finished: MHD_RequestCompletedCallback = { server, connection, state, _ in
            if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).release() }
            guard let server, let connection else { return }
            let deadlines = Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue().deadlines
            deadlines.wait(Deadlines.betweenRequests, on: connection)
        }
        let cameOrWent: MHD_NotifyConnectionCallback = { server, connection, _, change in
            guard let server, let connection else { return }
            let deadlines = Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue().deadlines
            // The first of the two codes is MHD_CONNECTION_NOTIFY_STARTED.
            guard change.rawValue == 0 else { return deadlines.closed(connection) }
            deadlines.opened(connection, socket: swot_socket(connection))
        }
        let (room, this) = (min(sockets, Self.mostConnections), Unmanaged.passUnretained(self).toOpaque())
        var options = [
            MHD_OptionItem(option: .LISTEN_SOCKET, value: Int(socket), ptr_value: nil),
            MHD_OptionItem(option: .CONNECTION_LIMIT, value: room, ptr_value: nil),
            MHD_OptionItem(option: .CONNECTION_TIMEOUT, value: Self.idleTimeout, ptr_value: nil),
            MHD_OptionItem(option: .CONNECTION_MEMORY_LIMIT, value: Self.connectionMemory, ptr_value: nil),
            MHD_OptionItem(option: .NOTIFY_COMPLETED, value: unsafeBitCast(finished, to: Int.self), ptr_value: this),
            MHD_OptionItem(option: .NOTIFY_CONNECTION, value: unsafeBitCast(cameOrWent, to: Int.self), ptr_value: this),
            MHD_OptionItem(option: .END, value: 0, ptr_value: nil),
        ]
        let flags = MHD_USE_EPOLL_INTERNAL_THREAD.rawValue | MHD_ALLOW_SUSPEND_RESUME.rawValue | MHD_USE_TURBO.rawValue
        let started = options.withUnsafeMutableBufferPointer { options in
            let list: [any CVarArg] = [MHD_OPTION.ARRAY.rawValue, Int(bitPattern: options.baseAddress), 0]
            return withVaList(list) {
                MHD_start_daemon_va(flags, 0, nil, nil, Exchange.callback, Unmanaged.passRetained(self).toOpaque(), $0)
            }
        }
        guard let started else {
            throw CannotListen(description: "The HTTP server could not start on \(host):\(port).")
        }
        daemon.withLock { $0 = UInt(bitPattern: started) }
        sweeper.withLock { [deadlines, held, sockets] in
            $0 = Task {
                while (try? await Task.sleep(for: .seconds(1))) != nil {
                    deadlines.cutOffTheLate(roomFor: min(room, sockets - held.streamCount))
                }
            }
        }
        return Self.port(of: socket)
    }

    /// Stops taking connections, lets the requests in hand finish, and closes the rest.
    public func stop() async {
        guard let running = OpaquePointer(bitPattern: daemon.withLock { exchange(&$0, with: 0) }) else { return }
        let socket = MHD_quiesce_daemon(running)
        // libmicrohttpd may not be stopped while any connection is suspended.
        let end = ContinuousClock.now + Self.patience
        while !held.close(isPatient: .now < end) { try? await Task.sleep(for: .milliseconds(10)) }
        try? await Task.sleep(for: .milliseconds(20))
        MHD_stop_daemon(running)
        sweeper.withLock { $0?.cancel() }
        close(socket)
        Unmanaged.passUnretained(self).release()
    }

    private static func listen(host: String, port: Int) throws -> Int32 {
        var hints = addrinfo()
        hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee else {
            throw CannotListen(description: "“\(host)” is not an address of this machine. Try 127.0.0.1 or 0.0.0.0.")
        }
        defer { freeaddrinfo(found) }
        let kind = Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue)
        let socket = Glibc.socket(address.ai_family, kind, 0)
        var yes: Int32 = 1
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, socklen_t(MemoryLayout<Int32>.size))
        guard bind(socket, address.ai_addr, address.ai_addrlen) == 0, Glibc.listen(socket, SOMAXCONN) == 0 else {
            let cause = String(cString: strerror(errno))
            close(socket)
            throw CannotListen(description: "Cannot listen on \(host):\(port): \(cause). Choose another with --listen.")
        }
        return socket
    }

    private static func port(of socket: Int32) -> Int {
        // The port is at the same place in IPv4 and IPv6 addresses.
        var address = sockaddr_in6()
        var length = socklen_t(MemoryLayout<sockaddr_in6>.size)
        withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { _ = getsockname(socket, $0, &length) }
        }
        return Int(UInt16(bigEndian: address.sin6_port))
    }

    /// Gives the number of files that may now be open.
    private static func raiseFileLimit() -> Int {
        var limit = rlimit()
        getrlimit(Int32(RLIMIT_NOFILE.rawValue), &limit)
        limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, mostFiles))
        setrlimit(Int32(RLIMIT_NOFILE.rawValue), &limit)
        return Int(min(limit.rlim_cur, mostFiles))
    }
}
