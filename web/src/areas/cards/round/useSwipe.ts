import { type DOMAttributes, useRef, useState } from "react";

/** A drag this many pixels long is a swipe. */
export const swipeLength = 90;

/** Follows a sideways drag. A press that hardly moves is a tap. */
export function useSwipe(
  onTap: () => void,
  onSwipe: (direction: "left" | "right") => void,
): { offset: number; handlers: DOMAttributes<HTMLElement> } {
  const start = useRef<number | null>(null);
  const wasDragged = useRef(false);
  const [offset, setOffset] = useState(0);

  function end(): void {
    start.current = null;
    setOffset(0);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      start.current = event.clientX;
      wasDragged.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (start.current === null) return;
      wasDragged.current ||= Math.abs(event.clientX - start.current) > 10;
      if (wasDragged.current) setOffset(event.clientX - start.current);
    },
    onPointerUp(event) {
      const distance = event.clientX - (start.current ?? event.clientX);
      end();
      if (Math.abs(distance) >= swipeLength) onSwipe(distance < 0 ? "left" : "right");
    },
    onPointerCancel: end,
    onClick(event) {
      const isKeyPress = event.detail === 0;
      if (isKeyPress || !wasDragged.current) onTap();
    },
  };
  return { offset, handlers };
}
