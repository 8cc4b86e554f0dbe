import { account } from "../../../device/account";
import { ask, deskOwner } from "../../../device/desk";
import { readNote, writeNote } from "../../../device/notes";
import type { Outbox } from "../../../device/outbox";
import { plural, t } from "../../../text/words";
import { keepNow, mediaProblem, sendFiles } from "./keeper";
import { doubtNote, MediaStore } from "./store";

export const mediaOutbox: Outbox = {
  async held(owner) {
    const unsent = await MediaStore.of(owner)
      .unsent()
      .catch(() => []);
    const used = new Set(unsent.length > 0 && owner === deskOwner ? ask("media", {}) : []);
    const count = unsent.filter((id) => used.has(id)).length;
    const words = plural(
      count,
      "{n} picture or sound waiting to be sent.",
      "{n} pictures or sounds waiting to be sent.",
    );
    return [
      { state: "waiting", count, words: `${words} ${mediaProblem.get()}`.trim() },
      {
        state: "waiting",
        count: readNote(doubtNote(owner)) ? 1 : 0,
        words: t("Checking that the server has your pictures and sounds."),
      },
    ];
  },
  async send() {
    const who = account.get()?.id;
    if (who) await sendFiles(who);
  },
  sendAgain(owner) {
    writeNote(doubtNote(owner), true);
    keepNow();
  },
  isEmpty: async (owner) => (await MediaStore.of(owner).list()).held.size === 0,
  erase(owner) {
    writeNote(doubtNote(owner), null);
    return MediaStore.of(owner).erase();
  },
};
