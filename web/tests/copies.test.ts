import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ownCopy, publicCopy, recentCopy } from "../src/device/data/copies";
import { eraseCopies } from "../src/device/data/eraseCopies";
import { writeLocal } from "../src/device/localStore";

function signInAfresh(id: string, { stays }: { stays: boolean }): void {
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  writeLocal("account", { id });
  writeLocal("stays", stays);
}

const storedKeys = (): string[] => Object.keys(localStorage).sort();

test("signing out erases an account's copies, keeps its work and what is public, and takes no late reply", () => {
  signInAfresh("ada", { stays: true });
  const copies = [ownCopy("ada", "chats.ada"), recentCopy("ada", "feed"), publicCopy("courses")];
  for (const copy of copies) copy.write("a reply");
  writeLocal("unsent.ada", ["a message"]);
  writeLocal("draft.ada.chat", "half a");
  const lasting = ["swot.courses", "swot.draft.ada.chat", "swot.stays", "swot.unsent.ada"];
  deepEqual(storedKeys(), [...lasting, "swot.account", "swot.chats.ada", "swot.friends"].sort());

  writeLocal("account", null);
  eraseCopies("ada");
  for (const copy of copies) copy.write("a late reply");
  deepEqual(storedKeys(), lasting);
});

test("nothing is stored for someone who does not stay, and the next person sees nothing of theirs", () => {
  signInAfresh("ben", { stays: false });
  ownCopy("ben", "chats.ben").write("a chat");
  recentCopy("ben", "feed").write("Ben's feed");
  deepEqual(storedKeys(), ["swot.account", "swot.stays"]);
  equal(recentCopy("ben", "feed").read(), "Ben's feed");

  signInAfresh("cat", { stays: false });
  equal(recentCopy("cat", "feed").read(), null);
});

test("only the twenty latest replies are kept", () => {
  signInAfresh("dev", { stays: true });
  const copy = (number: number) => recentCopy<number>("dev", `screen ${number}`);
  for (let number = 0; number < 20; number++) copy(number).write(number);
  copy(0).write(0);
  copy(20).write(20);
  deepEqual(
    [0, 1, 2, 20].map((number) => copy(number).read()),
    [0, null, 2, 20],
  );
});
