import type { CardFace } from "../../../rules/types";
import { fetchFile } from "../../../ui/fetchFile";
import { type MediaAt, ownFile } from "../media/files";
import { type AppStyles, currentTint, dyslexiaStyles, mathsStyles } from "./appStyles";
import { deviceLook, hasNightStyles } from "./choices";
import { withFormulas } from "./formulas";
import type { FrameFile, Showing } from "./messages";

/** The part of the window that a card has, between the bar and the buttons. */
const cardShare = 0.6;
const phoneWidth = 700;
const idSource = /\ssrc="([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})"/g;

/** The files of the last face. Fonts, and the front's pictures, are wanted again by the next. */
let lately = new Map<string, Promise<Blob | null>>();

/** The pictures and fonts that this side names, as far as they can be had. */
export async function filesOf(face: CardFace, html: string, mediaAt?: MediaAt): Promise<FrameFile[]> {
  const byId = [...html.matchAll(idSource)].map(([, id = ""]) => ({ name: id, id }));
  const text = html + face.css;
  const isNamed = (name: string): boolean => text.includes(name) || text.includes(encodeURI(name));
  const wanted = [...face.files.filter(({ name }) => isNamed(name)), ...byId];
  const read = async (id: string): Promise<Blob> => (mediaAt ? (await fetchFile(mediaAt(id))).blob() : ownFile(id));
  const reading = new Map(wanted.map(({ id }) => [id, lately.get(id) ?? read(id).catch(() => null)]));
  lately = new Map(reading);
  const files: FrameFile[] = [];
  for (const { name, id } of wanted) {
    const blob = await reading.get(id);
    if (blob) files.push({ name, id, blob });
    else lately.delete(id);
  }
  return files;
}

/** All that the frame needs but the card's own files. */
export async function showingOf(face: CardFace, html: string, hasSwotLook: boolean, language = ""): Promise<Showing> {
  const look = deviceLook();
  const typeset = await withFormulas(html).catch(() => null);
  const styles: AppStyles[] = [];
  if (typeset !== null) styles.push(await mathsStyles());
  if (hasSwotLook && look.dyslexiaFont) styles.push(await dyslexiaStyles());
  const isNight = look.isDark && !hasSwotLook && hasNightStyles(face);
  return {
    html: typeset ?? html,
    css: face.css,
    appCSS: styles.map(({ css }) => css).join(""),
    files: styles.flatMap(({ files }) => files),
    pageClasses: [innerWidth < phoneWidth ? "mobile" : "", isNight ? "night-mode" : ""].join(" "),
    cardClasses: [face.classes, ...(isNight ? ["nightMode", "night_mode"] : [])].join(" "),
    language,
    viewHeight: Math.round((innerHeight * cardShare * 100) / look.textSize),
    tint: hasSwotLook ? currentTint() : null,
  };
}
