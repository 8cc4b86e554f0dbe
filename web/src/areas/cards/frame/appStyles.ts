// The frame can fetch nothing, so the app hands it whichever of its own styles and fonts a face needs.
import { fetchFile } from "../../../ui/fetchFile";
import type { FrameFile, Tint } from "./messages";

/** Filled in by scripts/build-web. */
declare const MATHS_SHEET: string;

export interface AppStyles {
  css: string;
  files: FrameFile[];
}

const none: AppStyles = { css: "", files: [] };

/** Loads once. After a failure the face is drawn without, and the next one tries again. */
function once(readCSS: () => Promise<string>): () => Promise<AppStyles> {
  let loading: Promise<AppStyles> | undefined;
  function fail(): AppStyles {
    loading = undefined;
    return none;
  }
  return () => {
    loading ??= readCSS().then(withFonts).catch(fail);
    return loading;
  };
}

async function withFonts(css: string): Promise<AppStyles> {
  const names = [...css.matchAll(/url\("?(\/assets\/[^")]+)/g)].map(([, name = ""]) => name);
  const files = names.map(async (name) => ({ name, id: name, blob: await (await fetchFile(name)).blob() }));
  return { css, files: await Promise.all(files) };
}

export const mathsStyles = once(async () => (await fetchFile(MATHS_SHEET)).text());

export const dyslexiaStyles = once(async () => {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes("OpenDyslexic"));
  return faces.map(({ cssText }) => cssText).join("");
});

export function currentTint(): Tint {
  const style = getComputedStyle(document.body);
  const inEms = (length: string): number => (Number.parseFloat(length) || 0) / Number.parseFloat(style.fontSize);
  return {
    paper: style.getPropertyValue("--card").trim(),
    ink: style.color,
    font: style.fontFamily,
    lineHeight: String(inEms(style.lineHeight)),
    letterSpacing: `${inEms(style.letterSpacing)}em`,
    wordSpacing: `${inEms(style.wordSpacing)}em`,
  };
}
