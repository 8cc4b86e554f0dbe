/** Some cards to study: a stack's, or those that a search finds there or anywhere. It lives in the address. */
export interface StudySet {
  stack?: string;
  search?: string;
  /** Whether answers go into the schedule. */
  counts: boolean;
}

/** The tag by which Anki knows a starred note. */
export const starTag = "marked";

export function setInAddress(stack?: string): StudySet {
  const given = new URLSearchParams(location.search);
  return {
    stack: stack ?? given.get("stack") ?? undefined,
    search: given.get("search") ?? undefined,
    counts: given.get("counts") !== "false",
  };
}

export function isWholeStack(set: StudySet): set is StudySet & { stack: string } {
  return set.stack !== undefined && set.search === undefined;
}

/** With no mode, the cards are asked as in a round. */
export function studyAddress(set: StudySet, mode?: string): string {
  if (mode && isWholeStack(set)) return `/stacks/${set.stack}/modes/${mode}`;
  const { stack, search = "", counts } = set;
  const query = new URLSearchParams({ search, ...(stack && { stack }), ...(!counts && { counts: "false" }) });
  return `${mode ? `/cards/modes/${mode}` : "/drill"}?${query}`;
}

/** Where the set was chosen. */
export function homeOf(set: StudySet): string {
  if (isWholeStack(set)) return `/stacks/${set.stack}`;
  return `${set.stack ? `/stacks/${set.stack}` : ""}/cards?${new URLSearchParams({ search: set.search ?? "" })}`;
}

/** What a sitting that was left part done is kept under. */
export function keyOf(set: StudySet): string {
  return isWholeStack(set) ? set.stack : JSON.stringify([set.stack, set.search, set.counts]);
}
