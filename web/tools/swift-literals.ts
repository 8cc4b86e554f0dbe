// Reads the string literals of a Swift file, without parsing the rest of it.

export interface Literal {
  /** The fixed text on each side of every interpolation. */
  pieces: string[];
  /** The code just before the opening quotation mark. */
  before: string;
  /** The names of the calls that it lies within, outermost first. */
  calls: string[];
}

const escapes: Record<string, string> = { n: "\n", r: "\r", t: "\t", 0: "\0", "\n": "" };

/** Literals that are joined by `+` come as one, with a place for any plain value among them. */
export function literalsIn(source: string): Literal[] {
  let at = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  }

  /** Reads to the end of the file, or to the bracket that ends an interpolation. */
  function readCode(): Literal[] {
    const literals: Literal[] = [];
    const calls: string[] = [];
    while (at < source.length) {
      const start = at;
      const [, name, closer] = take(/\/\/.*|\/\*[\s\S]*?\*\/|(\w*)\(|(\))|\w+|[^"#]|#(?!#*")/y) ?? [];
      if (name !== undefined) calls.push(name);
      if (closer && calls.pop() === undefined) break;
      if (at > start) continue;
      const pieces = readString();
      while (take(/\s*\+\s*(?=#*"|[\w.]+(\(\))?(?![\w.(]))/y)) {
        const [first, ...rest] = take(/[\w.]+(\(\))?/y) ? ["", ""] : readString();
        pieces.push(`${pieces.pop()}${first}`, ...rest);
      }
      literals.push({ pieces, before: source.slice(Math.max(0, start - 60), start), calls: [...calls] });
    }
    return literals;
  }

  function readString(): string[] {
    const [, hashes = "", quotes = '"'] = take(/(#*)("""|")/y) ?? [];
    const isLong = quotes.length > 1;
    if (isLong) take(/\n */y);
    const pieces: string[] = [];
    let text = "";
    while (at < source.length && !source.startsWith(quotes + hashes, at)) {
      const isEscape = source.startsWith(`\\${hashes}`, at);
      if (isEscape) at += 1 + hashes.length;
      const code = isEscape && take(/u\{(\w+)\}/y)?.[1];
      const letter = code ? String.fromCodePoint(Number.parseInt(code, 16)) : (source[at++] ?? "");
      if (isEscape && !code && letter === "(") {
        readCode();
        pieces.push(text);
        text = "";
      } else {
        text += isEscape ? (escapes[letter] ?? letter) : letter;
        if (isLong && letter === "\n") take(/ */y);
      }
    }
    at += quotes.length + hashes.length;
    return [...pieces, isLong ? text.replace(/\n$/, "") : text];
  }

  return readCode();
}
