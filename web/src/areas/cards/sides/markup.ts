// Reads a card's markup into a tree that holds only what is allowed. No browser parser ever sees the stored text.

export type Part = string | { tag: "img"; id: string; description: string } | { tag: "audio"; id: string } | Box;

export interface Box {
  tag: BoxTag | "gap";
  parts: Part[];
  /** In the editor, which of a note's cards a gap belongs to. */
  number?: string;
}

export const inlineTags = ["b", "i", "u", "s", "sub", "sup", "mark", "code", "ruby", "rt", "br"] as const;
export const blockTags = ["pre", "hr", "div", "p", "blockquote", "ul", "ol", "li", "table", "tr", "td", "th"] as const;
type BoxTag = (typeof inlineTags)[number] | (typeof blockTags)[number];

const allowed = new Set<string>([...inlineTags, ...blockTags]);
/** Tags that lie deeper than this are left out, so that no card can overflow the stack. */
const deepest = 40;
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0", "#39": "'" };

export function isBoxTag(name: string): name is BoxTag {
  return allowed.has(name);
}

function unescaped(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|nbsp|#39);/g, (_, name) => entities[name] ?? "");
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

export function parse(markup: string): Part[] {
  const root: Part[] = [];
  const open: { name: string; parts: Part[] }[] = [];
  for (const [piece, inside] of markup.matchAll(/<([^<>]*)>|[^<]+|</g)) {
    const parts = open.at(-1)?.parts ?? root;
    if (inside === undefined) {
      parts.push(unescaped(piece));
      continue;
    }
    const name = /^\/?(\w*)/.exec(inside)?.[1]?.toLowerCase() ?? "";
    const attribute = (key: string): string => unescaped(new RegExp(` ${key}="([^"]*)"`).exec(inside)?.[1] ?? "");
    if (inside.startsWith("/")) {
      const place = open.map((each) => each.name).lastIndexOf(name);
      if (place >= 0) open.length = place;
    } else if (name === "img" || name === "audio") {
      const id = attribute("src").toLowerCase();
      if (uuid.test(id)) parts.push({ tag: name, id, description: attribute("alt") } as Part);
    } else if (name === "br" || name === "hr") {
      parts.push({ tag: name, parts: [] });
    } else if (open.length < deepest && (isBoxTag(name) || (name === "span" && attribute("class") === "gap"))) {
      const box: Box = { tag: isBoxTag(name) ? name : "gap", parts: [], number: attribute("data-card") };
      parts.push(box);
      open.push({ name, parts: box.parts });
    }
  }
  return root;
}

/** Every part of a tree, in reading order. */
export function flattened(parts: Part[]): Part[] {
  return parts.flatMap((part) =>
    typeof part !== "string" && "parts" in part ? [part, ...flattened(part.parts)] : part,
  );
}

export function soundsIn(parts: Part[]): string[] {
  return flattened(parts).flatMap((part) => (typeof part !== "string" && part.tag === "audio" ? part.id : []));
}
