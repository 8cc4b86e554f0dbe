import { readLocal, writeLocal } from "../../../device/localStore";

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
