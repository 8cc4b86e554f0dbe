import { type RefObject, useEffect, useRef } from "react";

/** Marks where the focus goes if the control that had it has gone, so that a keyboard does not lose its place. */
export function useLostFocus<Target extends HTMLElement>(stage?: unknown): RefObject<Target> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, [stage]);
  return target;
}
