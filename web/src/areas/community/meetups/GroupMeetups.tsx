import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Section } from "../../../ui/Screen";
import { MeetupRows } from "./MeetupRow";
import { PastMeetups } from "./PastMeetups";

const atFirst = 5;

/** `leads` is whether the learner may add one, as any member of a group may, and the tutor of a class. */
export function GroupMeetups({ group, leads }: { group: string; leads: boolean }): ReactElement {
  const coming = usePages("GET /api/v1/groups/:id/meetups", undefined, group);
  const [isWhole, setWhole] = useState(false);
  return (
    <Section
      title={t("Events")}
      tools={
        leads && (
          <ButtonLink to={`/groups/${group}/new-event`} look="quiet" icon="plus">
            {t("New event")}
          </ButtonLink>
        )
      }
    >
      <Fetched from={coming} isQuiet>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">{t("Nothing is planned yet.")}</p>
          ) : (
            <>
              <MeetupRows meetups={isWhole ? items : items.slice(0, atFirst)} />
              {isWhole ? (
                <More of={coming} />
              ) : (
                items.length > atFirst && <Button onClick={() => setWhole(true)}>{t("Show later events")}</Button>
              )}
            </>
          )
        }
      </Fetched>
      <PastMeetups group={group} />
    </Section>
  );
}
