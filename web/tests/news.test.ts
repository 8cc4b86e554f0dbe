import { equal } from "node:assert/strict";
import { test } from "node:test";
import { paced } from "../src/device/data/news";
import { Cell } from "../src/ui/cell";

test("paced news comes at once, then once a gap with the last never lost, and not after it is stopped", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const answers = new Cell(0);
  const answer = (): void => answers.set(answers.get() + 1);
  let heard = 0;
  const stop = paced(answers.watch, () => 700)(() => heard++);

  for (let pupil = 0; pupil < 30; pupil++) answer();
  mock.timers.tick(699);
  equal(heard, 1);
  mock.timers.tick(1);
  equal(heard, 2);
  mock.timers.tick(700);
  equal(heard, 2);

  answer();
  equal(heard, 3);
  answer();
  stop();
  mock.timers.tick(700);
  answer();
  equal(heard, 3);
});
