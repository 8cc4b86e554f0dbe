import type { ReactElement } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { GroupsFrame } from "../groups/GroupsFrame";
import { useIsChild } from "../groups/parts";
import { MeetupRows } from "./MeetupRow";
import { PastMeetups } from "./PastMeetups";

export function MeetupsScreen(): ReactElement {
  const coming = usePages("GET /api/v1/meetups");
  const offered = usePages("GET /api/v1/meetups", { list: "offered" });
  const isChild = useIsChild();
  const make = (look: "main" | "quiet"): ReactElement => (
    <ButtonLink to="/events/new" look={look} icon="plus">
      {t("New event")}
    </ButtonLink>
  );
  return (
    <GroupsFrame part="events">
      {offered.value && offered.value.items.length > 0 && (
        <Section title={t("Are you going?")}>
          <MeetupRows meetups={offered.value.items} />
          <More of={offered} />
        </Section>
      )}
      <Fetched from={coming}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon="calendar"
              title={t("Nothing planned")}
              text={t("Events that you host or are going to will show here, and in Today.")}
            >
              {!isChild && <ButtonLink to="/groups/discover">{t("Discover events")}</ButtonLink>}
              {make("main")}
            </Empty>
          ) : (
            <Section title={t("Coming up")} tools={make("quiet")}>
              <MeetupRows meetups={items} />
              <More of={coming} />
            </Section>
          )
        }
      </Fetched>
      <PastMeetups />
      <ul className="rows">
        <Row
          to="/groups/calendar"
          cover={<Cover icon="calendar" />}
          title={t("Show in your calendar")}
          detail={t("Keep your phone’s calendar up to date")}
        />
      </ul>
    </GroupsFrame>
  );
}
