// Every scene is drawn with one pen on a 160 by 120 grid, standing on the line y = 104, with one warm spot.
import { box, disc, star } from "./shapes";

/** An outlined path, with its fill and how many degrees it leans about the middle of the ground. Later ones lie on top. */
type Shape = [path: string, fill?: string, lean?: number];

export const pen = "var(--accent)";
const paper = "var(--card)";
const wash = "color-mix(in srgb, var(--accent) 28%, var(--card))" as const;
const warm = "#ffcf4a";

export const scenes = {
  cards: [
    [box(55, 34, 50, 64), wash, -24],
    [box(55, 34, 50, 64), wash, 24],
    [box(53, 28, 54, 76), paper],
    [star(80, 56, 14), warm],
    ["M67 81h26M73 90h14"],
  ],
  summit: [
    ["M80 104l30-48 30 48z", wash],
    ["M22 104 72 38l50 66z", paper],
    ["M72 38 55 60.5l9 5.5 8-8 8 9 9-6.5z", wash],
    ["M72 12h24l-6 7.5 6 7.5H72z", warm],
    ["M72 38V12M62 96l6-2M76 90l4-4M78 79l-5-2"],
  ],
  trophy: [
    ["M58 32H44c0 16 6 24 18 26M102 32h14c0 16-6 24-18 26"],
    ["M75 68h10l3 22H72z", paper],
    ["M58 22h44v26a22 22 0 0 1-44 0z", warm],
    [star(80, 44, 11), paper],
    [box(59, 88, 42, 16, 4), wash],
  ],
  sprout: [
    ["M80 72V42"],
    ["M80 58C64 60 53 50 53 35c17-2 27 8 27 23z", wash],
    ["M80 46c0-17 11-27 29-25 0 17-12 27-29 25z", warm],
    ["M61 80h38l-5 24H66z", paper],
    [box(56, 70, 48, 11, 3), wash],
  ],
  rest: [
    [disc(120, 38, 12), warm],
    [box(38, 92, 78, 12, 3), wash],
    [box(45, 80, 66, 12, 3), paper],
    ["M93 55h5a8 8 0 0 1 0 16h-5M54 80v12M105 92v12"],
    ["M58 48h35v22a10 10 0 0 1-10 10H68a10 10 0 0 1-10-10z", paper],
    ["M70 40c-5-6 5-9 0-16M82 40c-5-6 5-9 0-16"],
  ],
  sunrise: [
    [disc(84, 66, 23), warm],
    ["M84 33V23M60 42l-7-7M108 42l7-7M50 63H41M118 63h9"],
    ["M62 104c18-38 56-40 78 0z", wash],
    ["M20 104c20-42 60-40 84 0z", paper],
  ],
  book: [
    ["M28 46v52c20-3 38-2 52 6 14-8 32-9 52-6V46z", wash],
    ["M80 44c-12-9-28-11-44-9v55c16-2 32 0 44 9z", paper],
    ["M80 44c12-9 28-11 44-9v55c-16-2-32 0-44 9z", paper],
    ["M102 35v28l6-5 6 5V34.3z", warm],
    ["M46 50c9 0 17 1 24 5M46 62c9 0 17 1 24 5M46 74c6 0 11 .5 16 2"],
  ],
  search: [
    [box(46, 24, 58, 78), paper, -7],
    ["M57 42h34M57 54h20M57 66h14M57 78h18", undefined, -7],
    ["M111 77l7-7 19 19a5 5 0 0 1-7 7z", warm],
    [disc(102, 61, 20), wash],
    ["M91 59a12 12 0 0 1 9-9"],
  ],
  people: [
    ["M26 104c0-32 42-32 42 0z", wash],
    [disc(47, 66, 11), paper],
    ["M92 104c0-32 42-32 42 0z", wash],
    [disc(113, 66, 11), paper],
    ["M54 104c0-44 52-44 52 0z", warm],
    [disc(80, 54, 14), paper],
    ["M75 58q5 5 10 0M75 51v.1M85 51v.1M43 68q4 4 8 0M109 68q4 4 8 0"],
  ],
  lock: [
    ["M58 58V44a22 22 0 0 1 44 0v14H92V44a12 12 0 0 0-24 0v14z", wash],
    [box(50, 56, 60, 48, 8), paper],
    ["M76 81a8 8 0 1 1 8 0l2 12H74z", warm],
  ],
  hourglass: [
    ["M61 28c0 22 13 26 13 34S61 74 61 96h38c0-22-13-26-13-34s13-12 13-34z", paper],
    ["M69 43h22c-3 7-8 10-11 15-3-5-8-8-11-15zM66 96c2-9 9-14 14-17 5 3 12 8 14 17z", warm],
    [box(53, 20, 54, 9, 4), wash],
    [box(53, 95, 54, 9, 4), wash],
  ],
  chart: [
    [box(40, 76, 22, 28, 3), paper],
    [box(69, 60, 22, 44, 3), wash],
    [box(98, 40, 22, 64, 3), warm],
    ["M42 60c16-4 32-14 46-32M77 28h11v11"],
  ],
  calendar: [
    [box(44, 30, 72, 74, 7), paper],
    ["M44 50V37a7 7 0 0 1 7-7h58a7 7 0 0 1 7 7v13z", wash],
    ["M62 22v15M98 22v15M57 66h6M77 66h6M97 66h6M57 86h6M77 86h2"],
    [star(99, 86, 11), warm],
  ],
  house: [
    [box(96, 28, 11, 24, 2), paper],
    ["M48 58h64v46H48z", paper],
    ["M36 62 80 22l44 40z", wash],
    ["M70 104V84a10 10 0 0 1 20 0v20z", warm],
    [disc(80, 47, 5), paper],
  ],
  boat: [
    [disc(118, 36, 11), warm],
    ["M56 76 80 32l24 44-24 10z", wash],
    ["M32 66l48 16 48-16-20 32H52z", paper],
    ["M80 32v50M36 104q7-8 15 0 7-8 15 0 7-8 14 0 7-8 15 0 7-8 15 0 7-8 14 0"],
  ],
} satisfies Record<string, Shape[]>;

export type SceneName = keyof typeof scenes;
