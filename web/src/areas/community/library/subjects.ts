import type { Reply } from "../../../device/data/request";
import { t } from "../../../text/words";
import { offeredInterests } from "../../courses/survey/interests";

export type SharedStack = Reply<"GET /api/v1/library/:id">;

const { languages, maths, science, medicine, computing, geography, history, music } = offeredInterests;

export const subjects: Record<SharedStack["subject"], string> = {
  languages: languages[0],
  maths: maths[0],
  reading: t("English and reading"),
  science: science[0],
  medicine: medicine[0],
  computing: computing[0],
  geography: geography[0],
  history: history[0],
  music: music[0],
  other: t("Something else"),
};
