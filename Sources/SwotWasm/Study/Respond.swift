import SwotRules

/// The browser supplies the bits that ids are made from.
@_extern(wasm, module: "swot", name: "randomBits") @_extern(c)
private func randomBits() -> UInt64

nonisolated(unsafe) private var module = StudyModule { randomBits() }

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { module.respond(to: request, attachment: attachment) }
