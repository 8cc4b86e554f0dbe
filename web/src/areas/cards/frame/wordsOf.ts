const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** A little HTML as plain text. No parser of the app's page is given a card's HTML. */
export function wordsOf(html: string): string {
  return html
    .replace(/<(br|\/?div)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi, (whole, decimal?: string, hex?: string, name?: string) => {
      if (name) return Object.hasOwn(entities, name) ? (entities[name] ?? whole) : whole;
      return String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16));
    });
}
