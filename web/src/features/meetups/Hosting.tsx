import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Tick } from "../../ui/Field";
import { report, request } from "../friends/remote";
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
      "It is cancelled, and guests are told.",
    );
  }

  function remove(): void {
    close();
    const removal = request("DELETE /api/v1/meetups/:id", undefined, { id });
    void report(
      removal.then(() => go("/groups/events", { replace: true })),
      "The event is deleted.",
    );
  }

  return (
    <div className="buttons">
      {isOpen && <Button onClick={() => setAsking("cancel")}>Cancel event</Button>}
      <Button look="bad" icon="trash" onClick={() => setAsking("delete")}>
        Delete event
      </Button>
      {asking === "cancel" && (
        <Dialog title="Cancel this event?" onClose={close}>
          <p>Guests will be told. Its page and chat stay, marked as cancelled. This cannot be undone.</p>
          {week < weeks && <Tick label="Cancel the later dates too" value={alsoLater} onChange={setAlsoLater} />}
          <div className="buttons">
            <Button onClick={close}>Keep it</Button>
            <Button look="danger" onClick={cancel}>
              Cancel event
            </Button>
          </div>
        </Dialog>
      )}
      {asking === "delete" && (
        <Confirm title="Delete this event?" action="Delete" isDanger onConfirm={remove} onClose={close}>
          {weeks > 1 ? `All ${weeks} dates will go for good, with their chats.` : "It will go for good, with its chat."}{" "}
          Anyone who was going will be told.
        </Confirm>
      )}
    </div>
  );
}
