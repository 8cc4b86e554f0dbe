import { request } from "../../../device/data/request";
import { messageOf } from "../../../text/refusal";
import { t } from "../../../text/words";
import type { PictureChoice } from "./fields";

/** Gives why the picture was refused, if it was. The rest of the form has been saved by then, so it does not throw. */
export async function savePicture(of: "groups" | "meetups", id: string, choice: PictureChoice): Promise<string | null> {
  try {
    if (choice) await request(`PUT /api/v1/${of}/:id/picture`, choice, { id });
    else if (choice === null) await request(`DELETE /api/v1/${of}/:id/picture`, undefined, { id });
    return null;
  } catch (error) {
    return t("Everything is saved but the picture. {problem}", { problem: messageOf(error) });
  }
}
