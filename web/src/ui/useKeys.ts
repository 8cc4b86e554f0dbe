import { useLayoutEffect } from "react";

/** Keyboard shortcuts by lower-case key name. They rest while a dialog is open or the learner is typing. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const action = actions[event.key.toLowerCase()];
      if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target instanceof Element ? event.target : document.body;
      if (document.querySelector("dialog[open]") || target.closest("textarea, select, audio, video")) return;
      if (event.key !== "Enter" && target.closest("input[type=text]")) return;
      // Space and Enter belong to whichever control has the focus.
      if (event.key === " " && target.closest("input")) return;
      if ((event.key === " " || event.key === "Enter") && target.closest("button, a, summary")) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
