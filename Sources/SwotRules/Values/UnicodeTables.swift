// Unicode's tables come from utf8proc on the server, and in a browser from the browser, so no module carries any.
#if hasFeature(Embedded)
    @_extern(wasm, module: "swot", name: "lowerCase") @_extern(c)
    private func swotLowerCase(_ code: UInt32) -> UInt32

    /// One scalar of the compatibility decomposition, or 0 past its end.
    @_extern(wasm, module: "swot", name: "decomposed") @_extern(c)
    private func swotDecomposed(_ code: UInt32, _ place: Int32) -> UInt32

    @_extern(wasm, module: "swot", name: "category") @_extern(c)
    private func swotCategory(_ code: UInt32) -> Int32
#else
    import CUnicode
#endif

extension Unicode.Scalar {
    enum Category: Int32 {
        case letter, accent, digit, invisible, other
    }

    /// The letter in lower case.
    var lower: Unicode.Scalar {
        guard value >= 0xC0 else { return (65...90).contains(value) ? Unicode.Scalar(UInt8(value + 32)) : self }
        #if hasFeature(Embedded)
            return Unicode.Scalar(swotLowerCase(value)) ?? self
        #else
            return Unicode.Scalar(UInt32(utf8proc_tolower(Int32(value)))) ?? self
        #endif
    }

    /// Its compatibility decomposition (NFKD): "é" is "e" and an accent, and a full-width "４" is "4".
    var parts: [Unicode.Scalar] {
        guard value >= 0xA0 else { return [self] }
        #if hasFeature(Embedded)
            var parts: [Unicode.Scalar] = []
            while let part = Unicode.Scalar(swotDecomposed(value, Int32(parts.count))), part.value > 0 {
                parts.append(part)
            }
            return parts
        #else
            // The longest decomposition has 18 scalars.
            var codes = [Int32](repeating: 0, count: 18)
            let options = utf8proc_option_t(UTF8PROC_DECOMPOSE.rawValue | UTF8PROC_COMPAT.rawValue)
            let count = utf8proc_decompose_char(Int32(value), &codes, codes.count, options, nil)
            return count > 0 ? codes.prefix(count).compactMap { Unicode.Scalar(UInt32($0)) } : [self]
        #endif
    }

    var category: Category {
        guard value >= 0x80 else { return isASCIILetter ? .letter : isASCIIDigit ? .digit : .other }
        #if hasFeature(Embedded)
            return Category(rawValue: swotCategory(value)) ?? .other
        #else
            switch utf8proc_category(Int32(value)).rawValue {
            case UTF8PROC_CATEGORY_LU.rawValue...UTF8PROC_CATEGORY_LO.rawValue: return .letter
            case UTF8PROC_CATEGORY_MN.rawValue...UTF8PROC_CATEGORY_ME.rawValue: return .accent
            case UTF8PROC_CATEGORY_ND.rawValue: return .digit
            case UTF8PROC_CATEGORY_CF.rawValue: return .invisible
            default: return .other
            }
        #endif
    }
}
