// Between a field's markup and the editable box. The box is built from the same allow-list as a card that is shown.
// Whatever else an imported field has rides along as data, and is written back as it came.

import { t } from "../../../text/words";
import { addressOf, ownFile } from "../media/files";
import { colourWith } from "../sides/colours";
import { type Box, escaped, isBoxTag, type Part, parse } from "../sides/markup";

/** What browsers write for some of the editing commands. */
const synonyms: Record<string, string> = { strong: "b", em: "i", strike: "s" };
/** Tags that a card's markup lacks, and that the box needs in order to be laid out as the field is. */
const harmless = /^(t(head|body|foot)|caption|h[1-6]|d[ltd]|strong|em|strike|small|rp)$/;

export function nodesOf(markup: string): Node[] {
  return parse(markup, { keepsAll: true }).map(nodeOf);
}

export function nodeOf(part: Part): Node {
  if (typeof part === "string") return new Text(part);
  const element = "id" in part ? signOf(part) : elementOf(part);
  if (part.source) element.dataset.source = part.source;
  return element;
}

/** A sound stands in the text as a small picture, which a caret and Backspace treat as one letter. */
function signOf(part: Extract<Part, { id: string }>): HTMLElement {
  const image = Object.assign(new Image(), { alt: part.tag === "img" ? part.description : t("Sound") });
  image.dataset[part.tag] = part.id;
  if (part.tag === "img") void showPicture(image, part.id);
  else image.src = soundSign;
  return image;
}

function elementOf({ tag, parts, number, colour, source = "", cellSpans }: Box): HTMLElement {
  const own = nameIn(source);
  const name = isBoxTag(tag) ? tag : tag === "colour" ? "font" : tag === "other" && harmless.test(own) ? own : "span";
  const element = Object.assign(document.createElement(name), cellSpans);
  if (tag === "gap" || tag === "opaque") element.className = tag;
  if (tag === "gap" && number) element.dataset.card = number;
  if (tag === "opaque") element.contentEditable = "false";
  if (colour) element.setAttribute("color", colour);
  element.append(...parts.map(nodeOf));
  return element;
}

function nameIn(source: string): string {
  return /^<([\w-]*)/.exec(source)?.[1]?.toLowerCase() ?? "";
}

const soundSign = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 32 32" fill="none" stroke="#221f2b" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"><path d="M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12"/></svg>' as const,
)}`;

async function showPicture(image: HTMLImageElement, id: string): Promise<void> {
  const address = await ownFile(id).then(addressOf, () => "");
  if (address) Object.assign(image, { src: address, onload: () => URL.revokeObjectURL(address) });
}

export function markupOf(parent: Node): string {
  return [...parent.childNodes].map(written).join("");
}

function written(node: Node): string {
  if (!(node instanceof HTMLElement)) return node instanceof Text ? escaped(node.data) : "";
  const { img, audio, card, source } = node.dataset;
  if (img) return described(source ?? (`<img src="${escaped(img)}" alt="">` as const), node.getAttribute("alt") ?? "");
  if (audio) return `<audio src="${escaped(audio)}"></audio>` as const;
  const tag = synonyms[node.localName] ?? node.localName;
  if (tag === "br" || tag === "hr" || node.matches(".opaque")) return source ?? `<${tag}>`;
  const isCell = tag === "td" || tag === "th";
  const inside = isCell ? markupOf(node).replace(/^<br>$/, "") : markupOf(node);
  if (node.matches("span.gap"))
    return `<span class="gap"${card ? ` data-card="${escaped(card)}"` : ""}>${inside}</span>` as const;
  const whole = source ? `${source}${inside}</${nameIn(source)}>` : inside;
  const colour = colourWith(node.getAttribute("color") ?? "");
  if (colour && inside) return `<span style="color:${colour.value}">${inside}</span>` as const;
  return !source && isBoxTag(tag) && (inside || isCell) ? `<${tag}>${inside}</${tag}>` : whole;
}

/** A picture's tag with this description, and all else as it was. */
function described(tag: string, description: string): string {
  const attribute = ` alt="${escaped(description)}"` as const;
  const old = /\salt=("[^"]*"|'[^']*')/;
  if (old.test(tag)) return tag.replace(old, () => attribute);
  return description ? tag.replace(/\s*\/?>$/, () => `${attribute}>`) : tag;
}
