import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { type LoadPage, type Page, Pager } from "../src/device/data/pager";
import { heldRequests } from "./waiting";

/** Pages of `rows` as they stand at each request. `limits` has what each asked for. */
function listOf(rows: number[]): { limits: number[]; loadPage: LoadPage<number> } {
  const limits: number[] = [];
  async function loadPage({ limit, after }: { limit: string; after: string }): Promise<Page<number>> {
    limits.push(Number(limit));
    const start = after ? rows.indexOf(Number(after)) + 1 : 0;
    const items = rows.slice(start, start + Number(limit));
    return { items, next: start + items.length < rows.length ? String(items.at(-1)) : null };
  }
  return { limits, loadPage };
}

test("more adds one page, and news reads all that is shown again with no gap", async () => {
  const rows = [1, 2, 3, 4, 5];
  const { limits, loadPage } = listOf(rows);
  const pager = new Pager(loadPage, 2);
  deepEqual((await pager.load()).items, [1, 2]);
  pager.askForMore();
  deepEqual((await pager.load()).items, [1, 2, 3, 4]);

  rows.splice(0, 2, 0, 1);
  deepEqual((await pager.load()).items, [0, 1, 3, 4]);
  pager.askForMore();
  deepEqual(await pager.load(), { items: [0, 1, 3, 4, 5], next: null });
  pager.askForMore();
  deepEqual((await pager.load()).items, [0, 1, 3, 4, 5]);
  deepEqual(limits, [2, 2, 4, 2, 5]);
});

test("a list longer than the server's longest page is read again in parts", async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => index);
  const { limits, loadPage } = listOf(rows);
  const pager = new Pager(loadPage, 20, { items: rows.slice(0, 2020) });
  deepEqual((await pager.load()).items, rows.slice(0, 2020));
  deepEqual(limits, [1000, 1000, 20]);
});

test("more goes on from the latest load, though an earlier one ended after it", async () => {
  const { asked, load } = heldRequests<Page<string>>();
  let lastAfter = "";
  const pager = new Pager<string>(({ after }) => {
    lastAfter = after;
    return load();
  }, 1);
  const [early, late] = [pager.load(), pager.load()];
  asked[1]?.resolve({ items: ["new"], next: "after new" });
  await late;
  asked[0]?.resolve({ items: ["old"], next: "after old" });
  await early;
  pager.askForMore();
  void pager.load();
  equal(lastAfter, "after new");
});
