import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { publicCopy } from "../src/device/data/copies";
import { Query } from "../src/device/data/query";
import { offlineRefusal, Refusal } from "../src/text/refusal";
import { heldRequests, settle } from "./waiting";

function shown(query: Query<string>): [value: string | null, problem: string | undefined] {
  const { value, problem } = query.outcome.get();
  return [value, problem?.code];
}

test("a slow reply, or a slow failure, never takes the place of a later reply", async () => {
  const { asked, load } = heldRequests<string>();
  const query = new Query(load);
  const reloads = [query.reload(), query.reload(), query.reload()];
  asked[2]?.resolve("new");
  await settle();
  asked[0]?.resolve("old");
  asked[1]?.reject(offlineRefusal());
  await Promise.all(reloads);
  deepEqual(shown(query), ["new", undefined]);
});

test("a flood of news lets the reply on its way be shown, and then asks once more", async () => {
  const { asked, load } = heldRequests<string>();
  const query = new Query(load);
  query.markStale();
  query.markStale();
  await settle();
  asked[0]?.resolve("first");
  await settle();
  equal(asked.length, 1);

  void query.reload();
  for (let each = 0; each < 30; each++) {
    query.markStale();
    await settle();
  }
  equal(asked.length, 2);
  asked[1]?.resolve("second");
  await settle();
  deepEqual([shown(query)[0], asked.length], ["second", 3]);
  asked[2]?.resolve("third");
  await settle();
  deepEqual([shown(query)[0], asked.length], ["third", 3]);
});

test("a screen that has closed asks for nothing more", async () => {
  const { asked, load } = heldRequests<string>();
  const query = new Query(load);
  void query.reload();
  query.markStale();
  await settle();
  query.markStale();
  query.rest();
  asked[0]?.resolve("last");
  await settle();
  equal(asked.length, 1);
});

test("the copy is shown at once and while offline, and goes when the server says that it has gone", async () => {
  const copy = publicCopy<string>("notice-board");
  await new Query(async () => "yesterday's", copy).reload();

  const query = new Query<string>(() => Promise.reject(offlineRefusal()), copy);
  deepEqual(shown(query), ["yesterday's", undefined]);
  await query.reload();
  deepEqual(shown(query), ["yesterday's", "offline"]);

  query.load = async () => "today's";
  await query.reload();
  deepEqual([shown(query), copy.read()], [["today's", undefined], "today's"]);

  query.load = () => Promise.reject(new Refusal("notFound", "There is nothing here."));
  await query.reload();
  deepEqual([shown(query), copy.read()], [[null, "notFound"], null]);
});
