import katex, { type TreeNode } from "katex";
import "mhchem";
import { loadSheet } from "../../../device/useSheet";

/** Filled in by scripts/build-web. */
declare const MATHS_SHEET: string;

/** Before 0.16.10, KaTeX can be made to loop for ever by a macro, so a formula may not define one. */
const definition = /\\([gex]?def|let|futurelet|(re)?newcommand|providecommand)(?![a-zA-Z])/;
let sheet: Promise<unknown> | undefined;

/** Throws when the TeX cannot be read. Links, pictures and HTML are not trusted, so they are drawn as words. */
export async function typeset(tex: string, displayMode: boolean): Promise<HTMLElement> {
  if (definition.test(tex) || tex.length > 5000) throw new Error("This formula is not allowed.");
  sheet ??= loadSheet(MATHS_SHEET);
  await sheet;
  const tree = katex.__renderToDomTree(tex, { displayMode, trust: false, strict: "ignore", maxSize: 10 });
  setAside(tree);
  const formula = tree.toNode();
  for (const each of formula.querySelectorAll<SVGElement>("svg[data-style]"))
    each.style.cssText = each.dataset.style ?? "";
  return formula;
}

/** The content security policy refuses a `style` attribute, which KaTeX gives to arrows and tall brackets. */
function setAside({ attributes, children = [] }: TreeNode): void {
  if (attributes?.style) {
    attributes["data-style"] = attributes.style;
    delete attributes.style;
  }
  children.forEach(setAside);
}
