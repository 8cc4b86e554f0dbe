import { wordsOf } from "./wordsOf";

/** A backslash and a bracket mean something else in these. */
const code = /<(script|style|pre|code)\b[\s\S]*?(?:<\/\1|$)|<!--[\s\S]*?(?:-->|$)|<[^<>]*>/;
/** It ends at the next opening too, so that a card full of openings is still read once. */
const formula = /\\\(((?:(?!\\\()[\s\S])*?)\\\)|\\\[((?:\\\\|(?!\\\[)[^\\]|\\(?![[\\]))*?)\\\]/;
const pieces = new RegExp(`${code.source}|${formula.source}`, "gi");

/** The HTML with its TeX typeset, or null if it has none. A formula that cannot be read stays as it was written. */
export async function withFormulas(html: string): Promise<string | null> {
  if (!/\\[([]/.test(html)) return null;
  const found = [...html.matchAll(pieces)].filter(([piece]) => piece.startsWith("\\"));
  if (found.length === 0) return null;
  const { typeset } = await import("../sides/typeset");
  let [drawn, done] = ["", 0];
  for (const { 0: whole, 2: inline, 3: block, index = 0 } of found) {
    const tex = wordsOf(inline ?? block ?? "").replaceAll("\u00a0", " ");
    const element = await typeset(tex, block !== undefined).catch(() => null);
    drawn += html.slice(done, index) + (element?.outerHTML ?? whole);
    done = index + whole.length;
  }
  return drawn + html.slice(done);
}
