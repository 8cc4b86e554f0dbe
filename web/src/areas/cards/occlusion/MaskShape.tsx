import type { ReactElement } from "react";
import type { Mask } from "../../../rules/types";

export interface Size {
  width: number;
  height: number;
}

/** A mask's lengths are in these parts of the picture's, and its angle in these parts of a turn. */
export const whole = 10_000;
/** In the picture's pixels, for a label that names no size. */
const oldFontSize = 40;

interface Props {
  mask: Required<Mask>;
  size: Size;
  /** Written in its middle. */
  sign?: string;
  /** Whether it has the colour that its maker gave it. */
  hasOwnFill?: boolean;
}

/** For an SVG whose units are the picture's pixels. */
export function MaskShape({ mask, size, sign, hasOwnFill }: Props): ReactElement {
  const across = (length: number): number => (length * size.width) / whole;
  const down = (length: number): number => (length * size.height) / whole;
  const [width, height] = [across(mask.width), down(mask.height)];
  // A colour's opacity is left out, so that no mask can be seen through.
  const style = hasOwnFill && /^#[\da-f]{6}/i.test(mask.fill) ? { fill: mask.fill.slice(0, 7) } : undefined;
  const fontSize = ((down(mask.fontSize) || oldFontSize) * mask.scale) / whole;
  const corners = mask.points.map((length, place) => (place % 2 === 0 ? across(length) : down(length)));
  return (
    <g transform={`translate(${across(mask.left)} ${down(mask.top)}) rotate(${(mask.angle * 360) / whole})`}>
      {mask.shape === "rect" && <rect width={width} height={height} style={style} />}
      {mask.shape === "ellipse" && (
        <ellipse cx={width / 2} cy={height / 2} rx={width / 2} ry={height / 2} style={style} />
      )}
      {mask.shape === "polygon" && <polygon points={corners.join(" ")} style={style} />}
      {mask.shape === "text" &&
        [...mask.text.split("\n").entries()].map(([row, line]) => (
          <text key={row} className="mask-label" y={(row * 1.15 + 0.9) * fontSize} fontSize={fontSize} style={style}>
            {line}
          </text>
        ))}
      {sign && (
        <text
          className="mask-sign"
          x={width / 2}
          y={height / 2}
          fontSize={Math.min(0.7 * Math.min(width, height), size.width / 14)}
        >
          {sign}
        </text>
      )}
    </g>
  );
}
