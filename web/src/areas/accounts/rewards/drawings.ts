import type { Reply } from "../../../device/data/request";
import { disc, star } from "../../../ui/shapes";

export type BadgeName = Reply<"GET /api/v1/badges">["badges"][number]["id"];

/** An outlined path on a 64 by 64 grid, with its fill. Later ones lie on top. */
type Shape = [path: string, fill?: string];

export const ink = "#2f2440";
const white = "#fffdf7";
const gold = "#ffcf4a";
const orange = "#ff9147";
const red = "#f2596b";
const pink = "#ffb3c4";
const green = "#5fc77e";
const blue = "#5aa9f5";
const purple = "#9a7bea";
const brown = "#b97d4f";
const grey = "#b9c2d6";

function dot(x: number, y: number): Shape {
  return [disc(x, y, 0.7), ink];
}

export const drawings: Record<BadgeName, { hue: number; shapes: Shape[] }> = {
  seedling: {
    hue: 130,
    shapes: [
      ["M32 31c-9 1-14-4-14-11 9-1 14 4 14 11z", green],
      ["M32 28c0-8 5-13 14-12 0 8-5 13-14 12z", green],
      ["M32 38V28"],
      ["M24 41h16l-2 9H26z", orange],
      ["M22 37h20v5H22z", orange],
    ],
  },
  cardCollector: {
    hue: 262,
    shapes: [
      ["m14 24 16-6 8 22-16 6z", blue],
      ["m34 18 16 6-8 22-16-6z", pink],
      ["M23 18h18v28H23z", white],
      [star(32, 32, 6), gold],
    ],
  },
  elephant: {
    hue: 200,
    shapes: [
      ["M25 22c-14-8-16 18-2 18zM39 22c14-8 16 18 2 18z", pink],
      ["M27 36c0 5-2 7-4 8 4 0 6-2 7-5zM37 36c0 5 2 7 4 8-4 0-6-2-7-5z", white],
      ["M22 28a10 10 0 0 1 20 0c0 5-3 8-6 10v8c0 6-8 6-8 0v-8c-3-2-6-5-6-10z", grey],
      ["M30.5 40h3M30.5 44h3"],
      dot(27.5, 29),
      dot(36.5, 29),
    ],
  },
  brightSpark: {
    hue: 290,
    shapes: [
      ["M27 41c0-4-5-6-5-12a10 10 0 0 1 20 0c0 6-5 8-5 12z", gold],
      ["M27 41h10v5l-3 3h-4l-3-3z", grey],
      ["M32 41v-8l-3-3M32 33l3-3M32 12v3M19 17l2.5 2.5M45 17l-2.5 2.5M14 29h3M47 29h3"],
    ],
  },
  bullseye: {
    hue: 175,
    shapes: [
      [disc(31, 33, 16), red],
      [disc(31, 33, 10.5), white],
      [disc(31, 33, 5), red],
      ["M41 23v-5l5-4v4h4l-4 5z", gold],
      ["m31 33 13-13"],
    ],
  },
  againstTheClock: {
    hue: 20,
    shapes: [
      ["M28 13h8v4h-8z", red],
      ["M32 17v4M42 24l3-3"],
      [disc(32, 35, 14.5), blue],
      [disc(32, 35, 10.5), white],
      ["M32 35V24.5A10.5 10.5 0 0 1 41 30z", gold],
      dot(32, 35),
    ],
  },
  bookworm: {
    hue: 45,
    shapes: [
      ["M29 36c-3-6-2-9 1-13l6 3c-2 3-2 6 0 10z", green],
      [disc(35, 20, 6), green],
      dot(33.5, 19),
      dot(37.5, 19),
      ["M14 35h36v12H14z", red],
      ["M32 35c-4-4-10-4-15-3v12c5-1 11-1 15 3 4-4 10-4 15-3V32c-5-1-11-1-15 3zM32 35v12", white],
    ],
  },
  wiseOwl: {
    hue: 225,
    shapes: [
      ["m19 16 7 4h12l7-4v20a13 13 0 0 1-26 0z", brown],
      ["M24 46c0-12 16-12 16 0-5 4-11 4-16 0z", gold],
      [disc(26.5, 28, 5.5) + disc(37.5, 28, 5.5), white],
      [disc(27, 28, 1.5) + disc(37, 28, 1.5), ink],
      ["m29.5 33 2.5 4 2.5-4-2.5-2z", orange],
    ],
  },
  graduate: {
    hue: 150,
    shapes: [
      ["M22 31v9c5 5 15 5 20 0v-9z", purple],
      ["m12 27 20-9 20 9-20 9z", purple],
      ["m32 27 14 3v8"],
      ["m46 37 2.5 7h-5z", gold],
      dot(32, 27),
    ],
  },
  explorer: {
    hue: 190,
    shapes: [
      [disc(32, 32, 18), gold],
      [disc(32, 32, 14), white],
      ["m40 24-5 11-6-6z", red],
      ["m24 40 5-11 6 6z", blue],
      ["M32 18v3M32 43v3M18 32h3M43 32h3"],
    ],
  },
  kindling: {
    hue: 35,
    shapes: [
      ["M31 13c2 8 13 12 13 24a12 12 0 0 1-24 0c0-5 2-8 4-11 1 2 2 3 3 4 0-6 0-12 4-17z", orange],
      ["M32 33c2 4 6 6 6 10a6 6 0 0 1-12 0c0-4 4-6 6-10z", gold],
    ],
  },
  weekOfSun: {
    hue: 205,
    shapes: [
      [star(32, 32.5, 20, 11.5, 7), orange],
      [disc(32, 32.5, 11), gold],
      dot(28, 30.5),
      dot(36, 30.5),
      ["M28 35.5c2 3 6 3 8 0"],
    ],
  },
  fullMoon: {
    hue: 245,
    shapes: [
      ["M30 15a17 17 0 1 0 18 23c-14 4-24-10-18-23z", gold],
      [star(41, 25, 6.5), white],
      ["M19 33c1 2 3 2 4 1M25 41c2 1 4 1 5 0"],
    ],
  },
  comet: {
    hue: 275,
    shapes: [
      ["m20 32 19-17-3 9 12-7-7 11 9-2-18 18z", blue],
      ["m24 33 15-7-8 14z", white],
      [disc(25, 39, 8.5), gold],
      [star(25, 39, 4.5), white],
    ],
  },
  hello: {
    hue: 95,
    shapes: [
      ["M22 18h20a7 7 0 0 1 7 7v10a7 7 0 0 1-7 7H32l-9 7v-7h-1a7 7 0 0 1-7-7V25a7 7 0 0 1 7-7z", white],
      dot(26, 26),
      dot(38, 26),
      ["M26 31h12c-1 8-11 8-12 0z", red],
    ],
  },
  fullHouse: {
    hue: 165,
    shapes: [
      ["M39 17h5v9h-5z", brown],
      ["M19 29h26v18H19z", white],
      ["m14 30 18-16 18 16z", red],
      ["M32 44c-9-6-6-13 0-8.5 6-4.5 9 2.5 0 8.5z", pink],
    ],
  },
  cheerleader: {
    hue: 335,
    shapes: [
      ["m22 37 2 10h5l-1-9z", purple],
      ["M21 28c8 0 14-4 19-9v26c-5-5-11-8-19-8z", gold],
      ["M21 28h-4c-4 1-4 8 0 9h4z", red],
      ["M45 32h6M44 26l4-3M44 38l4 3"],
    ],
  },
  summit: {
    hue: 215,
    shapes: [
      ["m33 45 8-14 8 14z", green],
      ["m15 45 14-22 14 22z", purple],
      ["m29 23 6 9.5-4 2-2-3-3 3-3-2z", white],
      ["M29 23V12l10 3.5L29 19", red],
    ],
  },
  teamwork: {
    hue: 60,
    shapes: [
      ["M31 22h18v20H31z", pink],
      ["M15 22h5.5a4 4 0 1 1 5 0H31v7.5a4 4 0 1 1 0 5V42H15z", blue],
      dot(21, 30),
      dot(26, 30),
      dot(41, 30),
      dot(45.5, 30),
      ["M21 35c1 2 4 2 5 0M41 35c1 2 3.5 2 4.5 0"],
    ],
  },
  champion: {
    hue: 352,
    shapes: [
      ["M23 20h-7c0 8 3 11 9 12M41 20h7c0 8-3 11-9 12"],
      ["M29.5 36h5v8h-5z", orange],
      ["M22 16h20v11a10 10 0 0 1-20 0z", gold],
      ["M24 44h16v5H24z", brown],
      [star(32, 26, 5.5), white],
    ],
  },
  treasure: {
    hue: 310,
    shapes: [
      ["m23 19-8 10 17 20 17-20-8-10z", blue],
      ["m32 19-7 10 7 20 7-20z", white],
      ["M15 29h34M23 19l2 10M41 19l-2 10"],
    ],
  },
};

export function isBadge(name: string): name is BadgeName {
  return name in drawings;
}
