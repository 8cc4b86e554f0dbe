import { cloneElement, createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from "react";
import { figure } from "./formats";
import { pluralWording, wording } from "./words";

type Parts = Record<string, ReactNode>;

/**
 * A message with elements in it: `rich("<link>Sign in</link> as {name}", { link: <Link to="/sign-in" />, name })`.
 * A string keeps its own direction, and is never read for tags or places.
 */
export function rich(english: string, parts: Parts): ReactElement {
  return assemble(wording(english), parts);
}

export function richPlural(n: number, one: string, other: string, parts: Parts): ReactElement {
  return assemble(pluralWording(n, one, other), { n, ...parts });
}

function assemble(text: string, parts: Parts): ReactElement {
  const pieces = [...text.matchAll(/<(\w+)>(.*?)<\/\1>|\{(\w+)\}|.[^<{]*/gs)].map(
    ([plain, tag, inside = "", place]) => {
      const part = parts[tag ?? place ?? ""];
      if (tag) return isValidElement(part) ? cloneElement(part, undefined, assemble(inside, parts)) : inside;
      if (!place) return plain;
      if (typeof part === "number") return figure(part);
      return typeof part === "string" ? <bdi key={place}>{part}</bdi> : part;
    },
  );
  return createElement(Fragment, null, ...pieces);
}
