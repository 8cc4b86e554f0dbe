// The browser's Unicode tables, as Sources/SwotRules/Values/UnicodeTables.swift imports them.
const categories = [/\p{L}/u, /\p{M}/u, /\p{Nd}/u, /\p{Cf}/u, /./su];

export const unicode: Record<string, (code: number, place: number) => number> = {
  lowerCase: (code) => String.fromCodePoint(code).toLowerCase().codePointAt(0) ?? code,
  decomposed: (code, place) => [...String.fromCodePoint(code).normalize("NFKD")][place]?.codePointAt(0) ?? 0,
  category: (code) => categories.findIndex((pattern) => pattern.test(String.fromCodePoint(code))),
};
