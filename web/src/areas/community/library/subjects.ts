import type { Reply } from "../../../device/data/request";
import { t } from "../../../text/words";

export type SharedStack = Reply<"GET /api/v1/library/:id">;

export const subjects: Record<SharedStack["subject"], string> = {
  languages: t("Languages"),
  maths: t("Maths"),
  reading: t("English and reading"),
  science: t("Science"),
  medicine: t("Medicine"),
  computing: t("Computing"),
  geography: t("Geography"),
  history: t("History"),
  music: t("Music"),
  other: t("Something else"),
};
