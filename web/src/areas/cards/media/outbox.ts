import { account } from "../../../device/account";
import { readLocal, writeLocal } from "../../../device/localStore";
import { doubtName, MediaStore } from "../../../device/mediaStore";
import type { Outbox } from "../../../device/outbox";
import { ask, dataOwner } from "../../../device/studyData";
import { plural, t } from "../../../text/words";
import { keepNow, mediaProblem, sendFiles } from "./keeper";

export const mediaOutbox: Outbox = {
  async held(owner) {
    const unsent = await MediaStore.of(owner)
      .unsent()
      .catch(() => []);
    const used = new Set(unsent.length > 0 && owner === dataOwner ? ask("media", {}) : []);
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
        count: readLocal(doubtName(owner)) ? 1 : 0,
        words: t("Checking that the server has your pictures and sounds."),
      },
    ];
  },
  async send() {
    const who = account.get()?.id;
    if (who) await sendFiles(who);
  },
  sendAgain(owner) {
    writeLocal(doubtName(owner), true);
    keepNow();
  },
  isEmpty: async (owner) => (await MediaStore.of(owner).list()).held.size === 0,
  erase(owner) {
    writeLocal(doubtName(owner), null);
    return MediaStore.of(owner).erase();
  },
};
