import { type ReactElement, type ReactNode, useState } from "react";
import { count, t } from "../../text/words";
import { Button, ButtonLink, IconLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Note";
import { Screen, Section } from "../../ui/Screen";
import { Fetched, More } from "../friends/Fetched";
import { report, request, usePages, useRemote } from "../friends/remote";
import { CompanionName, Tags, WebLink, Words } from "../groups/parts";
import { ordinal } from "../leaderboard/Placings";
import { ReportButton } from "../safety/ReportButton";
import { Guests } from "./Guests";
import { Hosting } from "./Hosting";
import { isOver, type Meetup, MeetupRows } from "./MeetupRow";
import { clock, dayName, span, zoneName } from "./when";

export function MeetupScreen({ id, me }: { id: string; me: string }): ReactElement {
  const meetup = useRemote("GET /api/v1/meetups/:id", { id });
  const found = meetup.value;
  const isOpen = found !== null && !found.isCancelled && !isOver(found);
  return (
    <Screen
      title={found?.name ?? t("Event")}
      back={{ to: "/groups/events", label: t("Events") }}
      tools={isOpen && found.manages && <IconLink to={`/events/${id}/edit`} icon="pencil" label={t("Edit event")} />}
    >
      {meetup.problem?.code === "notFound" ? (
        <Empty
          icon="lock"
          title={t("This event is not open to you")}
          text={t("It may be private, or it may have been deleted.")}
        >
          <ButtonLink to="/groups/events">{t("See your events")}</ButtonLink>
        </Empty>
      ) : (
        <Fetched from={meetup}>
          {(value) => (
            <>
              {value.isCancelled && <Note tone="bad">{t("This event has been cancelled.")}</Note>}
              {!value.isCancelled && isOver(value) && <Note>{t("This event is over.")}</Note>}
              <Facts meetup={value} />
              {isOpen && !value.isHost && <Answering meetup={value} />}
              <div className="buttons">
                {value.mayChat && (
                  <ButtonLink to={`/chats/${id}`} icon="speech">
                    {t("Chat")}
                  </ButtonLink>
                )}
                {isOpen && (
                  <a className="button plain" href={`/api/v1/meetups/${id}/calendar`} download="event.ics">
                    <Icon name="download" />
                    {t("Add to calendar")}
                  </a>
                )}
              </div>
              {value.description && (
                <Section title={t("About")}>
                  <Words text={value.description} />
                </Section>
              )}
              <Guests meetup={value} me={me} isOpen={isOpen} />
              {value.weeks > 1 && <OtherDates id={id} />}
              {value.manages && <Hosting meetup={value} isOpen={isOpen} />}
              {!value.isHost && <ReportButton kind="meetup" id={id} name={value.name} />}
            </>
          )}
        </Fetched>
      )}
    </Screen>
  );
}

function Fact({ icon, children }: { icon: IconName; children: ReactNode }): ReactElement {
  return (
    <li>
      <Icon name={icon} />
      <div className="grow">{children}</div>
    </li>
  );
}

function Facts({ meetup }: { meetup: Meetup }): ReactElement {
  const { picture, startsAt, endsAt, timeZone, week, weeks, place, city, link, host, isHost, group } = meetup;
  return (
    <section className="panel meetup-card">
      {picture && <img src={picture} alt="" />}
      <ul className="facts">
        <Fact icon="calendar">
          <span className="row-title block">{dayName(startsAt)}</span>
          {span(startsAt, endsAt)}
          {clock(startsAt, timeZone) !== clock(startsAt) && (
            <span className="soft small block">
              That is your time. In {zoneName(timeZone)} it starts at {clock(startsAt, timeZone)}.
            </span>
          )}
          {weeks > 1 && (
            <span className="soft small block">
              Week {week} of {weeks}
            </span>
          )}
        </Fact>
        {place && (
          <Fact icon="place">
            <bdi className="row-title block">{place}</bdi>
            <bdi>{city}</bdi>
          </Fact>
        )}
        {link && (
          <Fact icon="link">
            <WebLink to={link} />
          </Fact>
        )}
        <Fact icon={meetup.isPublic ? "globe" : "lock"}>
          {meetup.isPublic ? t("Public") : t("Private")}
          {host && <>, hosted by {isHost ? "you" : <CompanionName who={host} />}</>}
          {group && (
            <>
              {" for "}
              <Link to={group.link}>
                <bdi>{group.name}</bdi>
              </Link>
            </>
          )}
        </Fact>
      </ul>
      <Tags tags={meetup.tags} />
    </section>
  );
}

function Answering({ meetup: { id, answer, capacity, going, placeInQueue } }: { meetup: Meetup }): ReactElement {
  const left = capacity ? capacity - going : null;
  const choices = [
    [
      "going",
      answer === "waiting" ? t("Waiting") : left === 0 && answer !== "going" ? t("Join waiting list") : t("Going"),
    ],
    ["maybe", t("Maybe")],
    ["no", t("No")],
  ] as const;
  const chosen = answer === "waiting" ? "going" : answer;
  const status = placeInQueue
    ? `It is full. You are ${ordinal(placeInQueue)} on the waiting list, and will be told if a place comes free.`
    : answer === "going"
      ? t("You have a place. We will remind you beforehand.")
      : left === null
        ? ""
        : left > 0
          ? `${count(left, "place")} left.`
          : t("It is full.");
  return (
    <section className="panel hero pile">
      <h2>{t("Are you going?")}</h2>
      <div className="buttons answers-row">
        {choices.map(([value, label]) => (
          <Button
            key={value}
            look={chosen === value ? "main" : "plain"}
            icon={chosen === value ? "tick" : undefined}
            aria-pressed={chosen === value}
            onClick={() => report(request("PUT /api/v1/meetups/:id/answer", { answer: value }, { id }))}
          >
            {label}
          </Button>
        ))}
      </div>
      <p role="status" className={status ? undefined : "unseen"}>
        {status}
      </p>
    </section>
  );
}

function OtherDates({ id }: { id: string }): ReactElement | null {
  const dates = usePages("GET /api/v1/meetups/:id/dates", undefined, id);
  const [isWhole, setWhole] = useState(false);
  const others = dates.value?.items.filter((each) => each.id !== id) ?? [];
  if (others.length === 0) return null;
  return (
    <Section title={t("Other dates")}>
      <MeetupRows meetups={isWhole ? others : others.slice(0, 3)} />
      {isWhole ? (
        <More of={dates} />
      ) : (
        others.length > 3 && <Button onClick={() => setWhole(true)}>{t("Show later dates")}</Button>
      )}
    </Section>
  );
}
