// What the scripts of common note types do that a card cannot be studied without. This does it while they are off.

export function standInForScripts(card: Element): void {
  for (const control of card.querySelectorAll<HTMLElement>("[data-swot-onclick]")) openOnClick(control);
  showPictureUnderMask(card);
  // Lapis's listening card hides the word that is asked for.
  for (const word of card.querySelectorAll("#lapis #audio b")) word.textContent = "[…]";
}

/** A hint is a control beside something hidden. */
function openOnClick(control: HTMLElement): void {
  const next = [control.nextElementSibling, control.nextElementSibling?.nextElementSibling];
  const hint = next.find((each) => each instanceof HTMLElement && each.style.display === "none");
  if (!(hint instanceof HTMLElement) || hint.hasAttribute("data-swot-onclick")) return;
  control.style.cursor = "pointer";
  control.addEventListener("click", () => {
    hint.style.display = hint.style.display === "none" ? "block" : "none";
  });
}

/** Image Occlusion Enhanced keeps its picture hidden until the mask over it has loaded. */
function showPictureUnderMask(card: Element): void {
  const mask = card.querySelector<HTMLImageElement>("#io-overlay > img");
  const picture = card.querySelector<HTMLElement>("#io-original");
  if (!mask || !picture) return;
  mask.addEventListener("load", () => picture.style.setProperty("visibility", "visible"));
  card.querySelector("#io-revl-btn")?.addEventListener("click", () => {
    mask.style.opacity = mask.style.opacity ? "" : "0";
  });
}
