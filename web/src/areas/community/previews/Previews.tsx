import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { Fetched } from "../../../device/data/Fetched";
import type { Reply } from "../../../device/data/request";
import { type Remote, useFetched } from "../../../device/data/useFetched";
import { rich } from "../../../text/rich";
import { count, joined, plural, t } from "../../../text/words";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import { Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { InvitationCard } from "../../accounts/account/InvitationCard";
import { Tags, useGroupStyles } from "../groups/parts";
import { Fact } from "../meetups/Facts";
import { DateTile } from "../meetups/MeetupRow";
import { dayAndTime, dayName, fromUntil } from "../meetups/when";
import { tintOf } from "../people/Avatar";

type Meetup = Reply<"GET /api/v1/previews/meetups/:id">;

export function MeetupPreview({ id }: { id: string }): ReactElement {
  const found = useFetched(useCallback(() => api("GET /api/v1/previews/meetups/:id", undefined, { id }), [id]));
  const meetup = found.value;
  const look = { kind: t("Event"), icon: "calendar", tint: tintOf(id) } as const;
  if (!meetup) return <Unseen from={found} look={look} title={t("Sign in to see this event")} />;
  const isOver = Date.parse(meetup.endsAt) <= Date.now();
  const isOn = !isOver && !meetup.isCancelled;
  return (
    <InvitationCard
      {...look}
      title={meetup.name}
      offer={isOn ? t("Would you like to go?") : t("See what else is on")}
      promise={
        isOn
          ? t(
              "With an account you can see where it is, and say that you are going. Public events are not for children.",
            )
          : t("With an account you can find events and groups near you.")
      }
      facts={
        <>
          {meetup.isCancelled && <Note tone="bad">{t("This event has been cancelled.")}</Note>}
          {!meetup.isCancelled && isOver && <Note>{t("This event is over.")}</Note>}
          <MeetupFacts meetup={meetup} />
        </>
      }
    >
      <About {...meetup} />
    </InvitationCard>
  );
}

function MeetupFacts({ meetup }: { meetup: Meetup }): ReactElement {
  const { startsAt, endsAt, isOnline, city, hostName, going } = meetup;
  return (
    <ul className="facts">
      <Fact icon="calendar">
        <span className="row-title block">{dayName(startsAt)}</span>
        {fromUntil(startsAt, endsAt)}
      </Fact>
      <Fact icon={isOnline ? "link" : "place"}>
        <bdi className="row-title">{isOnline ? t("Online") : city || t("In person")}</bdi>
      </Fact>
      <Fact icon="people">
        {rich("Hosted by {name}", { name: hostName })}
        {going > 0 && <span className="soft small block">{plural(going, "{n} going", "{n} going")}</span>}
      </Fact>
    </ul>
  );
}

export function GroupPreview({ id }: { id: string }): ReactElement {
  const found = useFetched(useCallback(() => api("GET /api/v1/previews/groups/:id", undefined, { id }), [id]));
  const group = found.value;
  const look = { kind: t("Group"), icon: "people", tint: tintOf(id) } as const;
  if (!group) return <Unseen from={found} look={look} title={t("Sign in to see this group")} />;
  return (
    <InvitationCard
      {...look}
      title={group.name}
      offer={t("Would you like to join?")}
      promise={t("With an account you can join in, chat and go to its events. Public groups are not for children.")}
      facts={
        <ul className="facts">
          <Fact icon="people">{count(group.size, "member")}</Fact>
          {group.city && (
            <Fact icon="place">
              <bdi>{group.city}</bdi>
            </Fact>
          )}
        </ul>
      }
    >
      <About {...group} />
      {group.meetups.length > 0 && (
        <Section title={t("Coming up")}>
          <ul className="rows">
            {group.meetups.map((meetup) => (
              <Row
                key={meetup.id}
                to={`/events/${meetup.id}`}
                cover={<DateTile of={meetup} />}
                title={meetup.name}
                detail={joined(dayAndTime(meetup.startsAt), meetup.isOnline ? t("Online") : meetup.city)}
              />
            ))}
          </ul>
        </Section>
      )}
    </InvitationCard>
  );
}

/** Only an adult is named. Any other code, right or wrong, is judged once its holder has signed in. */
export function FriendPreview({ code }: { code: string }): ReactElement {
  useGroupStyles();
  const { value, problem } = useFetched(useCallback(() => api("POST /api/v1/previews/friend-code", { code }), [code]));
  if (!value && !problem) return <Loading />;
  return (
    <InvitationCard
      kind={t("An invitation")}
      title={value ? t("Study with {name}", { name: value.name }) : t("Study with a friend")}
      icon="heart"
      tint={3}
      offer={t("Do you know them?")}
      promise={t("With an account you can ask to be friends. Ask only someone whom you know.")}
      facts={
        <ul className="facts">
          <Fact icon="flame">{t("Cheer each other on")}</Fact>
          <Fact icon="flag">{t("Take on challenges together")}</Fact>
          <Fact icon="cards">{t("Share your flashcards")}</Fact>
        </ul>
      }
    />
  );
}

function About({ description, tags }: { description: string; tags: string[] }): ReactElement | null {
  if (!description && tags.length === 0) return null;
  return (
    <Section title={t("About")}>
      {description && (
        <p className="typed" dir="auto">
          {description}
        </p>
      )}
      <Tags tags={tags} />
    </Section>
  );
}

interface UnseenProps {
  from: Omit<Remote<unknown>, "set">;
  look: { kind: string; icon: "calendar" | "people"; tint: number };
  title: string;
}

/** What is private looks the same as what is not there. */
function Unseen({ from, look, title }: UnseenProps): ReactElement {
  if (!from.problem) return <Loading />;
  if (from.problem.code !== "notFound") {
    return (
      <Screen title={look.kind}>
        <Fetched from={from}>{() => null}</Fetched>
      </Screen>
    );
  }
  return (
    <InvitationCard
      {...look}
      title={title}
      offer={t("This needs an account")}
      promise={t("It may be private, or it may have been deleted.")}
      main="/sign-in"
    />
  );
}
