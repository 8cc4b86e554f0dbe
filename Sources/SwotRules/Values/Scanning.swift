extension ArraySlice {
    /// Where the run of wanted elements that begins at an index comes to an end. Readers spend their time here.
    @inlinable package func endOfRun(from start: Int, while isWanted: (Element) -> Bool) -> Int {
        let first = startIndex
        return withUnsafeBufferPointer { all in
            guard let element = all.baseAddress else { return start }
            let count = all.count
            var index = start - first
            while index < count, isWanted(element[index]) { index += 1 }
            return first + index
        }
    }
}
