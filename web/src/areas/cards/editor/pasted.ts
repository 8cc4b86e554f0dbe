/** Pasted text, in runs that stand on the line or are raised or lowered. */
export type Run = { text: string; shift?: "superscript" | "subscript" };

function shiftOf(node: Node): Run["shift"] {
  for (let element = node.parentElement; element; element = element.parentElement) {
    // Google Docs writes a style where other programs write a tag.
    const style = /vertical-align:\s*(super|sub)\b/.exec(element.getAttribute("data-style") ?? "")?.[1];
    if (element.localName === "sup" || style === "super") return "superscript";
    if (element.localName === "sub" || style === "sub") return "subscript";
  }
  return undefined;
}

/**
 * The plain text, with the characters that the page had raised or lowered marked so. Without that, 4² would be 42.
 * Nothing else is taken from the page's markup.
 */
export function runsOf(text: string, html: string): Run[] {
  if (!/<su[pb][\s>]|vertical-align:\s*su/i.test(html)) return [{ text }];
  const page = document.createElement("template");
  // The app's policy forbids styles, even in a template.
  page.innerHTML = html.replace(/<style[\s\S]*?<\/style>/gi, "").replace(/\sstyle=/gi, " data-style=");
  const letters: [string, Run["shift"]][] = [];
  const walker = document.createTreeWalker(page.content, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement?.closest("script, title, xml")) continue;
    const shift = shiftOf(node);
    for (const letter of (node.textContent ?? "").replace(/\s/g, "")) letters.push([letter, shift]);
  }
  const runs: Run[] = [];
  let next = 0;
  for (const letter of text) {
    // The plain text may have more, such as the bullets of a list.
    const shift = letters[next]?.[0] === letter ? letters[next++]?.[1] : undefined;
    const last = runs.at(-1);
    if (last && last.shift === shift) last.text += letter;
    else runs.push({ text: letter, shift });
  }
  return runs;
}
