import { act, ask } from "../../../device/studyData";
import { blankSurvey } from "../../../rules/progress";
import { t } from "../../../text/words";
import type { IconName } from "../../../ui/Icon";

/** The interests that are offered wherever one can be chosen. A learner can add their own words. */
export const offeredInterests = {
  languages: [t("Languages"), "speech"],
  maths: [t("Maths"), "sums"],
  reading: [t("Reading|the school subject"), "book"],
  science: [t("Science"), "flask"],
  medicine: [t("Medicine"), "heart"],
  computing: [t("Computing"), "device"],
  geography: [t("Geography"), "globe"],
  history: [t("History"), "castle"],
  music: [t("Music"), "music"],
  money: [t("Money"), "chart"],
  "study skills": [t("Study skills"), "pencil"],
  cooking: [t("Cooking"), "flame"],
} satisfies Record<string, [name: string, IconName]>;

const offered: Record<string, [name: string, IconName]> = offeredInterests;

/** An offered interest is stored by its key, however it was typed. */
export function interestKey(typed: string): string {
  const key = typed.trim().toLowerCase();
  return Object.hasOwn(offered, key) ? key : typed.trim();
}

export function interestName(interest: string): string {
  const key = interestKey(interest);
  return (Object.hasOwn(offered, key) && offered[key]?.[0]) || interest;
}

/** The offered interests, and after them any of the learner's own. */
export function interestOptions(own: string[] = []): [key: string, name: string, IconName][] {
  return [...new Set([...Object.keys(offered), ...own.map(interestKey)])].map((key) => [
    key,
    interestName(key),
    (Object.hasOwn(offered, key) && offered[key]?.[1]) || "star",
  ]);
}

/** Keeps the survey's list the same as the profile's. The server does the reverse, as the survey reaches it. */
export function noteInterests(interests: string[]): void {
  const survey = ask("courseProgress", {}).survey ?? blankSurvey;
  if (survey.interests.join() === interests.join()) return;
  act("record", { event: { type: "surveyAnswered", ...survey, interests } });
}
