import { useEffect, useState } from "react";
import { glanceAt } from "../../../device/handover";
import { plural, t } from "../../../text/words";

const mostNamed = 3;

function describe(titles: string[]): string {
  const named = titles.slice(0, mostNamed).map((title) => t("“{title}”", { title }));
  const list = named.join(", ") + (titles.length > mostNamed ? "…" : "");
  return titles.length > 0
    ? plural(titles.length, "It has {n} stack: {list}.", "It has {n} stacks: {list}.", { list })
    : t("It has practice, lessons or something unfinished.");
}

/** A sentence by which someone would know their work on this device, or null if there is none. */
export function useGlance(owner: string, changes?: unknown): string | null {
  const [words, setWords] = useState<string | null>(null);
  useEffect(() => {
    let isCurrent = true;
    glanceAt(owner).then((titles) => isCurrent && setWords(titles && describe(titles)), console.warn);
    return () => {
      isCurrent = false;
    };
  }, [owner, changes]);
  return words;
}
