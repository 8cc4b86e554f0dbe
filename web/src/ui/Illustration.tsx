import type { ReactElement } from "react";
import type { IconName } from "./Icon";
import { pen, type SceneName, scenes } from "./scenes";
import { star } from "./shapes";

/** The scene that stands for an icon on an empty screen. */
const forIcons: Partial<Record<string, SceneName>> = {
  castle: "house",
  clock: "hourglass",
  crown: "trophy",
  help: "search",
  home: "house",
  offline: "boat",
  pencil: "book",
  person: "people",
  school: "house",
  shield: "lock",
  speech: "people",
  star: "trophy",
  sun: "rest",
  tick: "summit",
  undo: "sprout",
  warning: "boat",
} satisfies Partial<Record<IconName, SceneName>>;

const backdrop = "M20 74C10 42 40 10 80 10s72 22 64 62c-3 16-10 26-18 32H36c-7-7-13-18-16-30z";
const sparkles = star(26, 30, 6, 1.8, 4) + star(142, 20, 4.5, 1.4, 4) + star(150, 88, 3.5, 1.1, 4);

/** It only decorates the words beside it, so it needs no description. */
export default function Illustration({ of }: { of: SceneName | IconName }): ReactElement {
  const name = of in scenes ? (of as SceneName) : (forIcons[of] ?? "cards");
  return (
    <svg viewBox="0 0 160 112" aria-hidden="true" strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round">
      <path d={backdrop} opacity="0.12" style={{ fill: pen }} />
      <path d={sparkles} opacity="0.55" style={{ fill: pen }} />
      {name !== "boat" && <path d="M12 104h4M23 104h116" style={{ stroke: pen }} />}
      {scenes[name].map(([path, fill = "none", lean = 0]) => (
        <path key={path + lean} d={path} transform={`rotate(${lean} 80 104)`} style={{ fill, stroke: pen }} />
      ))}
    </svg>
  );
}
