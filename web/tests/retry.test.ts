import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { test } from "node:test";
import { backoff, keepTrying, Retry } from "../src/device/retry";
import { settle } from "./waiting";

const secondEach = (failures: number): number => failures * 1000;
const comeOnline = (): boolean => dispatchEvent(new Event("online"));

test("the wait doubles up to a minute, and is spread over its second half", () => {
  for (const [failures, longest] of [
    [1, 2000],
    [3, 8000],
    [6, 60_000],
    [5000, 60_000],
  ] as const) {
    const waits = Array.from({ length: 200 }, () => backoff(failures));
    ok(waits.every((wait) => wait >= longest / 2 && wait <= longest));
    ok(new Set(waits).size > 1);
  }
});

test("each failure waits longer, one try waits at a time, and a success starts afresh", ({ mock: { timers } }) => {
  timers.enable({ apis: ["setTimeout"] });
  let tries = 0;
  const retry = new Retry(() => tries++, secondEach);
  retry.failed();
  retry.failed();
  timers.tick(1999);
  equal(tries, 0);
  timers.tick(1);
  deepEqual([tries, retry.isFailing, retry.isWaiting], [1, true, false]);

  retry.failed();
  retry.succeeded();
  timers.tick(60_000);
  deepEqual([tries, retry.isFailing], [1, false]);
  retry.failed();
  timers.tick(1000);
  equal(tries, 2);
  retry.stop();
});

test("the network's return takes the place of the wait, until the retry is stopped", ({ mock: { timers } }) => {
  timers.enable({ apis: ["setTimeout"] });
  let tries = 0;
  const retry = new Retry(() => tries++, secondEach);
  retry.failed();
  comeOnline();
  equal(tries, 1);
  timers.tick(60_000);
  equal(tries, 1);

  retry.failed();
  retry.stop();
  comeOnline();
  timers.tick(60_000);
  equal(tries, 1);
});

test("trying goes on until it is done, or throws", async ({ mock: { timers } }) => {
  timers.enable({ apis: ["setTimeout"] });
  let tries = 0;
  const trying = keepTrying(async () => ++tries === 3, secondEach);
  await settle();
  equal(tries, 1);
  timers.tick(1000);
  await settle();
  equal(tries, 2);
  comeOnline();
  await trying;
  equal(tries, 3);

  await rejects(
    keepTrying(() => Promise.reject(new Error("too big"))),
    /too big/,
  );
});
