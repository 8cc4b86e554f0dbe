// A stack's id belongs to one account for good, and a file can be loaded by many people. So its stacks get ids of their own.
import { ask, deskOwner, guest } from "./desk";
import { newId } from "./ids";
import { readNote, writeNote } from "./notes";

const references = ["id", "stack", "toStack", "card", "event"];
/** The dashes, and the digits that hold a UUID's version and variant. */
const fixedPlaces = [8, 13, 14, 18, 19, 23];

/** It is the same each time for one owner, so loading a file twice adds nothing. */
function mask(): string {
  if (deskOwner !== guest) return deskOwner;
  const known = readNote<string>("copies") ?? newId();
  writeNote("copies", known);
  return known;
}

/** Gives a function that takes a file's events in order. Those of a stack that is here already stay as they are. */
export function copier(stacks: { id: string }[]): (event: object) => object {
  const here = new Set(ask("stacks", {}).map(({ id }) => id));
  const copied = new Set(stacks.map(({ id }) => id).filter((id) => !here.has(id)));
  const digits = mask();
  const counterpart = (id: string): string =>
    [...id]
      .map((digit, place) =>
        fixedPlaces.includes(place)
          ? digit
          : (Number.parseInt(digit, 16) ^ Number.parseInt(digits.charAt(place), 16)).toString(16),
      )
      .join("");

  return (event) => {
    const members: Record<string, unknown> = { ...event };
    if (![members.stack, members.card].some((id) => typeof id === "string" && copied.has(id))) return event;
    if (typeof members.card === "string") copied.add(members.card);
    for (const name of references) {
      const id = members[name];
      if (typeof id === "string" && (name !== "toStack" || copied.has(id))) members[name] = counterpart(id);
    }
    return members;
  };
}
