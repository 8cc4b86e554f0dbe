import type { Figure } from "../../../rules/questions";

/** The addresses of the stored pictures that are on this device. */
export const keptPictures = new Map<string, string>();

export function pictureAddress({ svg = "", picture }: Figure): string {
  if (!picture) return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // A preview of an import holds its pictures itself, since they are not stored yet.
  if (picture.startsWith("data:image/")) return picture;
  return keptPictures.get(picture) ?? `/api/v1/question-pictures/${encodeURIComponent(picture)}`;
}
