import { t } from "../../../text/words";

/** The colours that words can be given. A field holds the value, and each scheme draws it in a shade that can be read. */
export const colours = [
  { id: "red", value: "#b3261e", name: t("Red") },
  { id: "orange", value: "#8f4a00", name: t("Orange") },
  { id: "green", value: "#17692f", name: t("Green") },
  { id: "blue", value: "#1a56c4", name: t("Blue") },
  { id: "purple", value: "#7b2fb5", name: t("Purple") },
];

export function colourWith(value: string | undefined): (typeof colours)[number] | undefined {
  return colours.find((colour) => colour.value === value?.toLowerCase());
}
