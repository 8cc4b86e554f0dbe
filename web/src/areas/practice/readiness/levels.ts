import type { Mastery } from "../../../rules/practice";
import { t } from "../../../text/words";

/** The words for how well a topic is known. Pupil, parent and tutor all see these. */
export const levelNames: Record<Mastery, string> = {
  unknown: t("Not enough yet"),
  beginning: t("Starting out"),
  growing: t("Getting there"),
  secure: t("Secure|how well a topic is known"),
  mastered: t("Mastered|how well a topic is known"),
};
