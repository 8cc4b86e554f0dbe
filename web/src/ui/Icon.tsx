import type { ReactElement } from "react";

const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Strokes on a 24 by 24 grid. */
const paths = {
  back: "m14 5-7 7 7 7",
  bell: "M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7M10 20.5h4",
  book: "M12 6C10 4.5 7 4.5 3 5v13c4-.5 7-.5 9 1.5 2-2 5-2 9-1.5V5c-4-.5-7-.5-9 1v13",
  brush: "M20 4 11 13l-1.5-1.5M20 4l-7.5 10.5L11 13M10 14c-4-1-3 4-6 5 4 2 8-1 6-5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  cards: "M3 9h14v11H3zM7 9V5h14v11h-4",
  castle: "M4 20V6h3v3h3V6h4v3h3V6h3v14zM10 20v-4a2 2 0 0 1 4 0v4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  clock: `${ring}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  device: "M7 3h10v18H7zM11 17.5h2",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  filter: "M4 6h16M7 12h10M10 18h4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flame: "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.5 2 3-.5-3.5 0-6.5 1.5-9z",
  flask: "M9 3h6M10 3v6L5 19a1.3 1.3 0 0 0 1 2h12a1.3 1.3 0 0 0 1-2L14 9V3M7.5 15h9",
  forward: "m10 5 7 7-7 7",
  globe: `${ring}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  heart: "M12 20C2 13 2 6 7 5c2.5-.3 4 1 5 3 1-2 2.5-3.3 5-3 5 1 5 8-5 15",
  help: `${ring}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1`,
  home: "M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-5h4v5",
  info: `${ring}M12 11v6M12 7.5v.1`,
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  mail: "M3 5h18v14H3zM3 7l9 6 9-6",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  more: "M5 11.5a.5.5 0 1 0 .1 0M12 11.5a.5.5 0 1 0 .1 0M19 11.5a.5.5 0 1 0 .1 0",
  music: "M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M20 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  offline: "M7 18a4.5 4.5 0 0 1-1-8.9M10 5.3A6 6 0 0 1 18 10a4 4 0 0 1 2.5 7M7 18h10M3 3l18 18",
  pause: "M8 5v14M16 5v14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-7 12-7 12 0M16 5.2a3 3 0 0 1 0 5.6M18 15c2 1 3 2.5 3 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 21c0-8 14-8 14 0",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9v.1",
  place: "M12 21C3 12 5 3 12 3s9 9 0 18M12 7.5a2.5 2.5 0 1 0 .1 0",
  play: "M7 5v14l12-7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  school: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 21 21",
  send: "M4 4l17 8-17 8 3-8zM7 12h7",
  shapes: "M7.5 3 12 11H3zM17 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M8 15h7v6H8z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  shield: "M12 3 4 6c0 7 2 12 8 15 6-3 8-8 8-15z",
  skip: "m5 6 9 6-9 6zM19 6v12",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  speech: "M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12.5h5",
  star: "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  sums: "M7 4v6M4 7h6M14 7h6M4.5 14.5l5 5M9.5 14.5l-5 5M14 15h6M14 19h6",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  table: "M3 5h18v14H3zM3 10h18M3 14.5h18M11 5v14",
  tag: "M3 3h8l10 10-8 8L3 11zM7.5 7.5v.1",
  text: "M3 19 8.5 5 14 19M5 14h7M21 19v-7M21 15.5a3 3 0 1 0 0 .1",
  tick: "m5 13 5 5 9-11",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "m6 15 6-6 6 6",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.5v.1",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
