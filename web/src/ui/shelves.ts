import { t } from "../text/words";

/** The three parts of the Learn tab. */
export const shelves = {
  cards: { name: t("Cards"), to: "/stacks" },
  practice: { name: t("Practice"), to: "/practice" },
  courses: { name: t("Courses"), to: "/courses" },
};

export type Shelf = keyof typeof shelves;
