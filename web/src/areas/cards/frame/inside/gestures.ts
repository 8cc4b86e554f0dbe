import type { Report } from "../messages";

const typing = "input, textarea, select, [contenteditable]" as const;
const pressable = "a, button, summary, label" as const;
/** A press that moves further than this many pixels is a drag. */
const slack = 10;

/** Tells the app of the learner's keys, taps and drags, apart from those that are meant for something on the card. */
export function passOnGestures(report: (report: Report) => void, runsScripts: boolean): void {
  let start: number | null = null;
  let wasDragged = false;

  function on<Name extends keyof WindowEventMap>(
    name: Name,
    handle: (event: WindowEventMap[Name], target: Element) => void,
  ): void {
    addEventListener(name, (event) => {
      if (event.isTrusted) handle(event, event.target instanceof Element ? event.target : document.body);
    });
  }

  function release(distance: number): void {
    if (start !== null && wasDragged) report({ kind: "release", distance });
    start = null;
  }

  // The frame moves with the card that is dragged, so distances are measured on the screen.
  on("pointerdown", (event, target) => {
    start = event.button === 0 && !target.closest(typing) ? event.screenX : null;
    wasDragged = false;
  });
  on("pointermove", (event) => {
    if (start === null) return;
    wasDragged ||= Math.abs(event.screenX - start) > slack;
    if (wasDragged) report({ kind: "drag", distance: event.screenX - start });
  });
  on("pointerup", (event) => release(event.screenX - (start ?? 0)));
  on("pointercancel", () => release(0));
  on("dragstart", (event) => event.preventDefault());

  on("click", (_, target) => {
    const cue = target.closest("[data-swot-cue]")?.getAttribute("data-swot-cue");
    if (cue) report({ kind: "cue", place: Number(cue) });
    else if (!wasDragged && !takesTaps(target, runsScripts)) report({ kind: "tap" });
  });
  // This comes first, so that no handler of a card's can keep it from being heard.
  addEventListener("click", (event) => isOnLink(event) && event.preventDefault(), { capture: true });

  on("keydown", (event, target) => {
    const { key, shiftKey } = event;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || target.closest(typing)) return;
    if ((key === " " || key === "Enter") && target.closest(pressable)) return;
    if (key === " ") event.preventDefault();
    report({ kind: "key", key, shiftKey });
  });
}

function isOnLink({ target }: Event): boolean {
  return target instanceof Element && target.closest("a, area") !== null;
}

/** A tap on ruby shows a reading that waits for a pointer. A script may be listening to anything that it drew. */
function takesTaps(target: Element, runsScripts: boolean): boolean {
  if (runsScripts) return !target.matches("html, body, #qa");
  return target.closest(`${typing},${pressable},ruby`) !== null || getComputedStyle(target).cursor === "pointer";
}
