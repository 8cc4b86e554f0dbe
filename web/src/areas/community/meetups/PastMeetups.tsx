import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { MeetupRows } from "./MeetupRow";

/** The learner's, or a group's. They are fetched only when they are asked for. */
export function PastMeetups({ group }: { group?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Past events")}</summary>
      {isOpen && <List group={group} />}
    </details>
  );
}

function List({ group }: { group?: string }): ReactElement {
  const past = usePages(group ? "GET /api/v1/groups/:id/meetups" : "GET /api/v1/meetups", { list: "past" }, group);
  return (
    <div className="pile">
      <Fetched from={past}>
        {({ items }) =>
          items.length > 0 ? <MeetupRows meetups={items} /> : <p className="soft">{t("There are none yet.")}</p>
        }
      </Fetched>
      <More of={past} />
    </div>
  );
}
