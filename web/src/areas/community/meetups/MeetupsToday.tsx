import type { ReactElement } from "react";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Section } from "../../../ui/Screen";
import { isOver, MeetupRows } from "./MeetupRow";

export default function MeetupsToday(): ReactElement | null {
  // What was kept for reading offline may have ended since.
  const coming = useRemote("GET /api/v1/meetups", { query: { limit: "2" } }).value?.items.filter(
    (each) => !isOver(each),
  );
  if (!coming?.length) return null;
  return (
    <Section
      title={t("Your events")}
      tools={
        <ButtonLink to="/groups/events" look="quiet" aria-label={t("See all your events")}>
          {t("See all")}
        </ButtonLink>
      }
    >
      <MeetupRows meetups={coming} />
    </Section>
  );
}
