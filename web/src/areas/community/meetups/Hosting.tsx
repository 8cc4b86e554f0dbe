import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { report } from "../../../ui/report";
import { go } from "../../../ui/router";
import type { Meetup } from "./MeetupRow";

/** The ways in which a host, or a group's leader, calls an event off. */
export function Hosting({ meetup: { id, week, weeks }, isOpen }: { meetup: Meetup; isOpen: boolean }): ReactElement {
  const [asking, setAsking] = useState<"cancel" | "delete" | null>(null);
  const [alsoLater, setAlsoLater] = useState(false);
  const close = (): void => setAsking(null);

  function cancel(): void {
    close();
    void report(
      request("POST /api/v1/meetups/:id/cancel", { alsoLater }, { id }),
      t("It is cancelled, and guests are told."),
    );
  }

  function remove(): void {
    close();
    const removal = request("DELETE /api/v1/meetups/:id", undefined, { id });
    void report(
      removal.then(() => go("/groups/events", { replace: true })),
      t("The event is deleted."),
    );
  }

  return (
    <div className="buttons">
      {isOpen && <Button onClick={() => setAsking("cancel")}>{t("Cancel event")}</Button>}
      <Button look="bad" icon="trash" onClick={() => setAsking("delete")}>
        {t("Delete event")}
      </Button>
      {asking === "cancel" && (
        <Dialog title={t("Cancel this event?")} onClose={close}>
          <p>{t("Guests will be told. Its page and chat stay, marked as cancelled. This cannot be undone.")}</p>
          {week < weeks && <Tick label={t("Cancel the later dates too")} value={alsoLater} onChange={setAlsoLater} />}
          <div className="buttons">
            <Button onClick={close}>{t("Keep it")}</Button>
            <Button look="danger" onClick={cancel}>
              {t("Cancel event")}
            </Button>
          </div>
        </Dialog>
      )}
      {asking === "delete" && (
        <Confirm title={t("Delete this event?")} action={t("Delete")} isDanger onConfirm={remove} onClose={close}>
          {weeks > 1
            ? plural(
                weeks,
                "All {n} dates will go for good, with their chats.",
                "All {n} dates will go for good, with their chats.",
              )
            : t("It will go for good, with its chat.")}{" "}
          {t("Anyone who was going will be told.")}
        </Confirm>
      )}
    </div>
  );
}
