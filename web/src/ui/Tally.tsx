import type { ReactElement } from "react";
import { figure } from "../text/formats";
import { richPlural } from "../text/rich";

export interface TallyProps {
  of: number;
  what: "unread" | "waiting" | "new";
}

/** A number short enough for a small round label. */
export function capped(n: number): string {
  return n > 99 ? `${figure(99)}+` : figure(n);
}

/** A number of things that wait for the learner, with a word for a screen reader. */
export function Tally({ of, what }: TallyProps): ReactElement {
  const number = capped(of);
  const unseen = <span className="unseen" />;
  switch (what) {
    case "unread":
      return richPlural(of, "{number}<unseen> unread</unseen>", "{number}<unseen> unread</unseen>", { number, unseen });
    case "waiting":
      return richPlural(of, "{number}<unseen> waiting</unseen>", "{number}<unseen> waiting</unseen>", {
        number,
        unseen,
      });
    case "new":
      return richPlural(of, "{number}<unseen> new</unseen>", "{number}<unseen> new</unseen>", { number, unseen });
  }
}
