import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";

/** By number. They are Anki's, so that a flag keeps its colour on the way in and out. */
export const flagNames = [
  t("No flag"),
  t("Red flag"),
  t("Orange flag"),
  t("Green flag"),
  t("Blue flag"),
  t("Pink flag"),
  t("Turquoise flag"),
  t("Purple flag"),
];

const hues = [0, 2, 32, 130, 220, 322, 176, 272];

export function FlagIcon({ flag }: { flag: number }): ReactElement {
  return (
    <span style={{ display: "inline-flex", color: flag ? `hsl(${hues[flag]} 80% 46%)` : undefined }}>
      <Icon name="flag" />
    </span>
  );
}

/** A card's flag, which is named as well as coloured. */
export function Flag({ flag }: { flag: number | undefined }): ReactElement | null {
  if (!flag) return null;
  return (
    <span className="chip" style={{ display: "inline-flex", alignItems: "center", gap: 4 }}>
      <FlagIcon flag={flag} />
      {flagNames[flag]}
    </span>
  );
}
