import type { DrillMode } from "../../rules/cards";
import type { IconName } from "../../ui/Icon";

export const modes: { id: DrillMode | "match"; name: string; icon: IconName; about: string }[] = [
  { id: "flip", name: "Flip", icon: "cards", about: "Look through" },
  { id: "learn", name: "Learn", icon: "school", about: "Pick, then type" },
  { id: "write", name: "Write", icon: "pencil", about: "From memory" },
  { id: "spell", name: "Spell", icon: "sound", about: "Listen, type" },
  { id: "match", name: "Match", icon: "grid", about: "Beat the clock" },
  { id: "test", name: "Test", icon: "flag", about: "A bit of each" },
];

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}
