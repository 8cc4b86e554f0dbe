// Between a side's markup and the editable box. Both ways go through the same allow-list as a card that is shown.

import { t } from "../../../text/words";
import { addressOf, ownFile } from "../media/files";
import { escaped, isBoxTag, type Part, parse } from "../sides/markup";

/** What browsers write for some of the editing commands. */
const synonyms: Record<string, string> = { strong: "b", em: "i", strike: "s" };

export function nodesOf(markup: string): Node[] {
  return parse(markup).map(nodeOf);
}

export function nodeOf(part: Part): Node {
  if (typeof part === "string") return new Text(part);
  if ("id" in part) {
    // A sound stands in the text as a small picture, which a caret and Backspace treat as one letter.
    const image = Object.assign(new Image(), { alt: part.tag === "img" ? part.description : t("Sound") });
    image.dataset[part.tag] = part.id;
    if (part.tag === "img") void showPicture(image, part.id);
    else image.src = soundSign;
    return image;
  }
  const element = document.createElement(part.tag === "gap" ? "span" : part.tag);
  if (part.tag === "gap") element.className = "gap";
  if (part.tag === "gap" && part.number) element.dataset.card = part.number;
  element.append(...part.parts.map(nodeOf));
  return element;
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
  const { img, audio, card } = node.dataset;
  if (img) return `<img src="${escaped(img)}" alt="${escaped(node.getAttribute("alt") ?? "")}">` as const;
  if (audio) return `<audio src="${escaped(audio)}"></audio>` as const;
  const tag = synonyms[node.localName] ?? node.localName;
  if (tag === "br" || tag === "hr") return `<${tag}>`;
  const inside = markupOf(node);
  if (node.matches("span.gap"))
    return `<span class="gap"${card ? ` data-card="${escaped(card)}"` : ""}>${inside}</span>` as const;
  return isBoxTag(tag) && (inside || tag === "td" || tag === "th") ? `<${tag}>${inside}</${tag}>` : inside;
}
