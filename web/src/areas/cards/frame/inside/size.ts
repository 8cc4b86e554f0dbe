import type { Report } from "../messages";

/** CSS that depends on the frame's height can keep it changing. After so many changes it is left, and scrolls. */
const mostChanges = 40;
const mostOverhangs = 2;

/** Keeps the app told of the card's height. Gives the function to call when there is a new face. */
export function watchSize(report: (report: Report) => void): () => void {
  const page = document.documentElement;
  let [reported, changes, overhangs, floor] = [0, 0, 0, 0];

  function measure(): void {
    const card = document.getElementById("qa");
    card?.classList.toggle("swot-wide", card.scrollWidth > card.clientWidth + 24);
    const flowing = Math.ceil(page.getBoundingClientRect().height);
    // What is placed by hand may hang below the rest, which only shows while the frame is too short for it.
    if (page.scrollHeight > Math.max(innerHeight, flowing) + 1 && overhangs < mostOverhangs) {
      [floor, overhangs] = [page.scrollHeight, overhangs + 1];
    }
    const height = Math.max(flowing, floor);
    if (height === reported || changes >= mostChanges) return;
    [reported, changes] = [height, changes + 1];
    report({ kind: "size", height });
  }

  new ResizeObserver(() => requestAnimationFrame(measure)).observe(page);
  addEventListener("resize", measure);
  addEventListener("click", () => {
    changes = 0;
  });
  return () => {
    [reported, changes, overhangs, floor] = [-1, 0, 0, 0];
    measure();
  };
}
