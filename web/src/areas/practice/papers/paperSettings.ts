import { readLocal, writeLocal } from "../../../device/localStore";
import type { PaperChoice } from "../../../rules/practice";

export interface PaperSettings {
  extraPercent: number;
  hidesTimer: boolean;
}

export function paperSettings(): PaperSettings {
  return { extraPercent: 0, hidesTimer: false, ...readLocal<Partial<PaperSettings>>("papers") };
}

export function changePaperSettings(change: Partial<PaperSettings>): PaperSettings {
  const settings = { ...paperSettings(), ...change };
  writeLocal("papers", settings);
  return settings;
}

/** The address of a printable paper holds its seed, so the same paper and key can be printed again. */
export function printAddress({ paper, topics, count, minutes }: PaperChoice, seed: number): string {
  const custom = topics ? `&topics=${topics.join(",")}&count=${count}&minutes=${minutes}` : "";
  return `/papers/${paper}/print?seed=${seed}${custom}`;
}

export function choiceInAddress(paper: string): PaperChoice & { seed: number } {
  const query = new URLSearchParams(location.search);
  const [seed = 0, count, minutes] = ["seed", "count", "minutes"].map(
    (name) => Math.trunc(Number(query.get(name))) || 0,
  );
  return { paper, seed, count, minutes, topics: query.get("topics")?.split(",") };
}
