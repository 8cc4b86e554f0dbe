import { type DOMAttributes, useRef, useState } from "react";
import type { Gesture } from "../frame/messages";

/** A drag this many pixels long is a swipe. */
export const swipeLength = 90;

/** Follows a sideways drag. A press that hardly moves is a tap. `follow` takes those that a frame passes out. */
export function useSwipe(
  onTap: () => void,
  onSwipe: (direction: "left" | "right") => void,
): { offset: number; handlers: DOMAttributes<HTMLElement>; follow: (gesture: Gesture) => void } {
  const start = useRef<number | null>(null);
  const wasDragged = useRef(false);
  const [offset, setOffset] = useState(0);

  function release(distance: number): void {
    start.current = null;
    setOffset(0);
    if (Math.abs(distance) >= swipeLength) onSwipe(distance < 0 ? "left" : "right");
  }

  function follow(gesture: Gesture): void {
    if (gesture.kind === "tap") onTap();
    else if (gesture.kind === "drag") setOffset(gesture.distance);
    else release(gesture.distance);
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
    onPointerUp: ({ clientX }) => release(clientX - (start.current ?? clientX)),
    onPointerCancel: () => release(0),
    onClick(event) {
      const isKeyPress = event.detail === 0;
      if (isKeyPress || !wasDragged.current) onTap();
    },
  };
  return { offset, handlers, follow };
}
