// Swot's look. The author's styles stay in force, so whatever they hide stays hidden, and only colours and lettering change.
import type { Tint } from "../messages";
import { type Colour, colourOf, contrast, hasHue, luminance, over, readable, written } from "./colours";

type Change = [element: HTMLElement, property: string, value: string];

/** What an element stands on, as its author drew it. */
interface Ground {
  /** It is null on a picture or a gradient. */
  colour: Colour | null;
  /** Whether it lies over something else, as a mask does. */
  isOverlay: boolean;
}

/** Text that stands out less than this from its ground was not meant to be seen. */
const faintest = 1.15;
const clear = "transparent";

export function recolour(tint: Tint): void {
  const page = document.documentElement;
  const [paper, ink] = [colourOf(tint.paper), colourOf(tint.ink)];
  const allWords = document.body.textContent?.length ?? 0;
  const changes: Change[] = [];

  function visit(element: HTMLElement, parent: Ground): void {
    const style = getComputedStyle(element);
    const [fill, text] = [colourOf(style.backgroundColor), colourOf(style.color)];
    const hasPicture = style.backgroundImage !== "none";
    const ground: Ground = {
      colour: hasPicture ? null : fill[3] === 1 ? fill : parent.colour && over(fill, parent.colour),
      isOverlay: parent.isOverlay || style.position === "absolute" || style.position === "fixed",
    };
    const words = element.textContent?.length ?? 0;
    const isPage = element === page || element === document.body || (!ground.isOverlay && words > 0.6 * allWords);
    const isConcealed =
      text[3] < 0.1 || (ground.colour !== null && contrast(over(text, ground.colour), ground.colour) < faintest);
    const hasGround = hasPicture || fill[3] > 0.5;
    const meansSomething = words === 0 || ground.isOverlay || hasPicture || hasHue(fill) || isConcealed;
    if (hasGround && !isPage && meansSomething) {
      // A highlight, a mask or a spoiler's bar keeps its colours, and so does all that is on it.
      changes.push([element, "color", style.color]);
      return;
    }
    const colour = isConcealed ? clear : written(hasHue(text) && !isPage ? readable(text, paper) : ink);
    changes.push([element, "color", colour]);
    if (hasGround) changes.push([element, "background", clear]);
    // A drawing with no background was made for white paper.
    const needsPaper = element instanceof HTMLImageElement && !ground.isOverlay && luminance(paper) < 0.2;
    if (needsPaper) changes.push([element, "background", "#fff"]);
    for (const child of element.children) if (child instanceof HTMLElement) visit(child, ground);
  }

  page.classList.add("swot-look");
  visit(page, { colour: [255, 255, 255, 1], isOverlay: false });
  for (const [element, property, value] of changes) element.style.setProperty(property, value, "important");
  for (const [name, value] of Object.entries(tint)) page.style.setProperty(`--swot-${name}`, value);
  page.style.setProperty("background", tint.paper, "important");
}
