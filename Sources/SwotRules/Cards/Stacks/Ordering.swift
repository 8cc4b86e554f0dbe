/// The numbers below a count, in order.
///
/// Embedded Swift compiles a whole sort for each kind of item and each comparison. Sorting places needs only this one.
@inline(never)
func places(_ count: Int, by isBefore: (Int, Int) -> Bool) -> [Int] {
    var (from, into) = (Array(0..<count), Array(0..<count))
    var width = 1
    while width < count {
        for start in stride(from: 0, to: count, by: 2 * width) {
            let (middle, end) = (min(start + width, count), min(start + 2 * width, count))
            let isInOrder = middle == end || !isBefore(from[middle], from[middle - 1])
            var (left, right) = (start, middle)
            for index in start..<end {
                let takesLeft = left < middle && (isInOrder || right == end || !isBefore(from[right], from[left]))
                into[index] = from[takesLeft ? left : right]
                if takesLeft { left += 1 } else { right += 1 }
            }
        }
        swap(&from, &into)
        width *= 2
    }
    return from
}

extension Array {
    /// The same as `sorted`, in less WebAssembly.
    func ordered(by isBefore: (Element, Element) -> Bool) -> [Element] {
        places(count) { isBefore(self[$0], self[$1]) }.map { self[$0] }
    }
}
