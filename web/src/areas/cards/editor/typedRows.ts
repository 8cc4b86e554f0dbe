// Cards that are being typed in rows. They are a draft until they are added, so closing the tab loses nothing.
import { draftsOf, writeDraft } from "../../../device/drafts";

export interface TypedRow {
  front: string;
  back: string;
}

export const blankRow: TypedRow = { front: "", back: "" };

export function isBlank({ front, back }: TypedRow): boolean {
  return (front + back).trim() === "";
}

export function typedRows(owner: string, stack: string): TypedRow[] {
  const draft = new Map(draftsOf(owner)).get(`card.rows.${stack}`) as { rows?: TypedRow[] } | undefined;
  return draft?.rows ?? [];
}

export function keepTypedRows(owner: string, stack: string, all: TypedRow[]): void {
  const rows = all.filter((row) => !isBlank(row));
  writeDraft(owner, `card.rows.${stack}`, rows.length > 0 ? { rows, link: `/stacks/${stack}/rows` } : null);
}
