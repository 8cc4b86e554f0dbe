import type { ReactElement, SVGAttributes } from "react";
import { useSheet } from "../../../device/useSheet";
import sheet from "./handwriting.lazy.css";

/** x and y in turn, from 0 to `size`. */
export type Stroke = number[];

export const size = 1000;

/** Strokes on squared practice paper. */
export function Drawing({
  strokes,
  label,
  ...rest
}: { strokes: Stroke[]; label: string } & SVGAttributes<SVGSVGElement>): ReactElement {
  useSheet(sheet);
  // Each stroke starts with a line of no length, so that a tap leaves a dot.
  const ink = strokes.map((stroke) => `M${stroke.slice(0, 2).join(" ")}L${stroke.join(" ")}`).join("");
  return (
    <svg className="drawing" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} {...rest}>
      <path className="guides" d={`M${size / 2} 0V${size}M0 ${size / 2}H${size}`} />
      <path className="ink" d={ink} />
    </svg>
  );
}
