import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { between, heightOf, type Mask, type Point, placed, sized, smallest, within } from "./geometry";
import { MaskShape, type Size, whole } from "./MaskShape";

interface Props {
  masks: Mask[];
  size: Size;
  tool: Mask["shape"];
  chosen: number | null;
  /** The corners of an outline that is not finished. */
  corners: Point[];
  onChoose: (place: number) => void;
  onTap: (point: Point) => void;
  onDraw: (mask: Mask) => void;
  /** With null, the mask is removed. */
  onChange: (place: number, mask: Mask | null) => void;
}

/** A drag that is under way. With no place, it draws a new mask. */
interface Drag {
  from: Point;
  to: Point;
  place: number | null;
  isStretching: boolean;
}

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The masks over a picture, to be drawn, moved and stretched by a finger, a mouse or the keys. */
export function MaskBoard({ masks, size, tool, chosen, corners, ...on }: Props): ReactElement {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dragged = drag && resultOf(drag);
  const shown = masks.map((mask, place) => (dragged && place === drag.place ? dragged : mask));
  const current = chosen === null ? undefined : shown[chosen];
  const inPixels = ([x, y]: Point): string => `${(x * size.width) / whole} ${(y * size.height) / whole}`;

  /** Null while it has hardly moved. */
  function resultOf({ from, to, place, isStretching }: Drag): Mask | null {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const mask = place === null ? undefined : masks[place];
    if (Math.hypot(across, down) < (mask ? smallest / 2 : 2 * smallest)) return null;
    if (mask && isStretching) return sized(mask, mask.width + across, mask.height + down);
    if (mask) return placed(mask, mask.left + across, mask.top + down);
    if (tool === "polygon" || tool === "text") return null;
    const drawn = between(tool, from, to);
    return sized(drawn, drawn.width, drawn.height);
  }

  function start(event: PointerEvent<SVGSVGElement>): void {
    // A second finger is a pinch.
    setDrag(null);
    if (event.button !== 0 || !event.isPrimary) return;
    const target = event.target as Element;
    const isStretching = target.closest(".mask-handle") !== null;
    const pressed = corners.length > 0 ? undefined : target.closest<SVGElement>("[data-place]")?.dataset.place;
    const place = isStretching ? chosen : pressed ? Number(pressed) : null;
    if (place !== null) on.onChoose(place);
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: pointOf(event), to: pointOf(event), place, isStretching });
  }

  function end(event: PointerEvent<SVGSVGElement>): void {
    if (!drag) return;
    setDrag(null);
    const result = resultOf({ ...drag, to: pointOf(event) });
    if (drag.place !== null) {
      if (result) on.onChange(drag.place, result);
    } else if (result) on.onDraw(result);
    else on.onTap(drag.from);
  }

  function press(event: KeyboardEvent, place: number, mask: Mask): void {
    const isRemoval = event.key === "Delete" || event.key === "Backspace";
    const [across, down] = (arrows[event.key] ?? []).map((direction) => direction * smallest);
    if (isRemoval) on.onChange(place, null);
    else if (across === undefined || down === undefined) return;
    else if (event.shiftKey) on.onChange(place, sized(mask, mask.width + across, heightOf(mask) + down));
    else on.onChange(place, placed(mask, mask.left + across, mask.top + down));
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw shapes.
    <svg
      className="mask-board"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="group"
      aria-label={t("Masks")}
      onPointerDown={start}
      onPointerMove={(event) => drag && setDrag({ ...drag, to: pointOf(event) })}
      onPointerUp={end}
      onPointerCancel={() => setDrag(null)}
    >
      {[...shown.entries()].map(([place, mask]) => (
        // biome-ignore lint/a11y/useSemanticElements: an SVG has no buttons.
        <g
          key={place}
          className={place === chosen ? "mask asked-mask" : "mask"}
          data-place={place}
          role="button"
          tabIndex={0}
          aria-label={nameOf(mask)}
          aria-pressed={place === chosen}
          onFocus={() => on.onChoose(place)}
          onKeyDown={(event) => press(event, place, mask)}
        >
          <MaskShape mask={mask} size={size} sign={mask.numbers.join(",")} hasOwnFill={place !== chosen} />
        </g>
      ))}
      {dragged && drag.place === null && (
        <g className="mask asked-mask">
          <MaskShape mask={dragged} size={size} />
        </g>
      )}
      {corners.length > 0 && <path className="mask-outline" d={`M${corners.map(inPixels).join("L")}h0`} />}
      {current && current.shape !== "text" && current.angle === 0 && (
        <g className="mask-handle">
          <path d={`M${inPixels([current.left + current.width, current.top + current.height])}h0.01`} />
          <path d={`M${inPixels([current.left + current.width, current.top + current.height])}h0.01`} />
        </g>
      )}
    </svg>
  );
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [within(((clientX - left) / width) * whole, 0, whole), within(((clientY - top) / height) * whole, 0, whole)];
}

function nameOf({ shape, numbers, text }: Mask): string {
  if (shape === "text") return t("Label: {text}", { text });
  return t("Mask of card {number}", { number: numbers.join(", ") });
}
