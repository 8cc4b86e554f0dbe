import SwotRules

// The browser writes a request and its attachment into the space that `reserve` gives it, calls `call`, and reads
// the reply. A module has one thread, so these two buffers need no lock.
nonisolated(unsafe) private var input: [UInt8] = []
nonisolated(unsafe) private var reply: [UInt8] = []

@_expose(wasm, "reserve") @_cdecl("reserve")
public func reserve(_ length: Int32) -> UnsafeMutableRawPointer? {
    // The heap would grow 64 KB at a time, and a browser may collect garbage at each. This makes room in one step.
    if length > 100_000 { reply = [UInt8](repeating: 0, count: min(Int(length), 2_000_000) * 8) }
    reply = []
    input = [UInt8](repeating: 0, count: Int(length))
    return input.withUnsafeMutableBytes { $0.baseAddress }
}

@_expose(wasm, "call") @_cdecl("call")
public func call(_ requestLength: Int32) -> UnsafeRawPointer? {
    reply = respond(to: Array(input[..<Int(requestLength)]), attachment: Array(input[Int(requestLength)...])).bytes
    input = []
    return reply.withUnsafeBytes { $0.baseAddress }
}

@_expose(wasm, "replyLength") @_cdecl("replyLength")
public func replyLength() -> Int32 { Int32(reply.count) }

/// The C library's would print a message that no one can see, and bring all of `printf` with it.
@_cdecl("__assert_fail")
public func failAssertion(_: UnsafeRawPointer?, _: UnsafeRawPointer?, _: Int32, _: UnsafeRawPointer?) { fatalError() }
