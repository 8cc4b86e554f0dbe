import { account } from "../../../device/account";
import { Cell } from "../../../ui/cell";

/** People whose stacks have been seen, by id, so that each stays a choice when the filters change. */
type Makers = Record<string, string>;

export const everything = { q: "", subject: "", creator: "", only: [] as string[], makers: {} as Makers };

/** Kept outside the screen, so that coming back from a stack finds the same list. */
export const filters = new Cell(everything);
account.watch(() => filters.set(everything));

export function showStacksBy({ id, name }: { id: string; name: string }): void {
  filters.set({ ...everything, creator: id, makers: { [id]: name } });
}
