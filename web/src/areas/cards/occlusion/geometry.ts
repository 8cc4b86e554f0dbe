// Making, moving and stretching masks. Points are in the same parts of the picture as a mask's lengths.
import type { Mask as WrittenMask } from "../../../rules/types";
import { whole } from "./MaskShape";

export type Mask = Required<WrittenMask>;
export type Point = [x: number, y: number];

export const smallest = 100;
const usual = { width: 2400, height: 1000, fontSize: 600 };
const blank = { left: 0, top: 0, width: 0, height: 0, points: [], angle: 0, fill: "", text: "", fontSize: 0 };

export function within(value: number, least: number, most: number): number {
  return Math.round(Math.max(least, Math.min(most, value)));
}

/** A box or an oval with these opposite corners. */
export function between(shape: Mask["shape"], [x1, y1]: Point, [x2, y2]: Point): Mask {
  const box = { left: Math.min(x1, x2), top: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
  return { ...blank, shape, numbers: [], scale: whole, ...box };
}

export function outlined(corners: Point[]): Mask {
  const [across, down] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const box = between("polygon", [Math.min(...across), Math.min(...down)], [Math.max(...across), Math.max(...down)]);
  return { ...box, points: corners.flatMap(([x, y]) => [x - box.left, y - box.top]) };
}

/** A shape of the usual size, for a tap or a key. */
export function around(shape: Mask["shape"], [x, y]: Point, text: string): Mask {
  if (shape === "text") return { ...between(shape, [x, y], [x, y]), text, fontSize: usual.fontSize };
  const left = within(x - usual.width / 2, 0, whole - usual.width);
  const top = within(y - usual.height / 2, 0, whole - usual.height);
  const [right, bottom] = [left + usual.width, top + usual.height];
  if (shape !== "polygon") return between(shape, [left, top], [right, bottom]);
  return outlined([
    [left, bottom],
    [(left + right) / 2, top],
    [right, bottom],
  ]);
}

/** Part of it always stays on the picture. */
export function placed(mask: Mask, left: number, top: number): Mask {
  const furthest = whole - smallest;
  return { ...mask, left: within(left, -mask.width / 2, furthest), top: within(top, -mask.height / 2, furthest) };
}

/** A label's size is the height of its letters. */
export function sized(mask: Mask, wantedWidth: number, wantedHeight: number): Mask {
  const [width, height] = [within(wantedWidth, smallest, whole), within(wantedHeight, smallest, whole)];
  if (mask.shape === "text") return { ...mask, fontSize: height, scale: whole };
  const stretches = [width / (mask.width || 1), height / (mask.height || 1)];
  const points = mask.points.map((length, place) => Math.round(length * (stretches[place % 2] ?? 1)));
  return { ...mask, width, height, points };
}

export function heightOf({ shape, height, fontSize, scale }: Mask): number {
  return shape === "text" ? ((fontSize || usual.fontSize) * scale) / whole : height;
}
