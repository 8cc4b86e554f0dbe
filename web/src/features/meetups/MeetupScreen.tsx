import { type ReactElement, type ReactNode, useState } from "react";
import { rich } from "../../text/rich";
import { plural, t } from "../../text/words";
import { Button, ButtonLink, IconLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Note";
import { Screen, Section } from "../../ui/Screen";
import { Fetched, More } from "../friends/Fetched";
import { report, request, usePages, useRemote } from "../friends/remote";
import { CompanionName, Tags, WebLink, Words } from "../groups/parts";
import { ordinal } from "../leaderboard/ordinal";
import { ReportButton } from "../safety/ReportButton";
import { Guests } from "./Guests";
import { Hosting } from "./Hosting";
import { answerNames, isOver, type Meetup, MeetupRows, placesLeft } from "./MeetupRow";
import { clock, dayName, fromUntil, zoneName } from "./when";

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
  const { picture, startsAt, endsAt, timeZone, week, weeks, place, city, link } = meetup;
  return (
    <section className="panel meetup-card">
      {picture && <img src={picture} alt="" />}
      <ul className="facts">
        <Fact icon="calendar">
          <span className="row-title block">{dayName(startsAt)}</span>
          {fromUntil(startsAt, endsAt)}
          {clock(startsAt, timeZone) !== clock(startsAt) && (
            <span className="soft small block">
              {t("That is your time. In {zone} it starts at {time}.", {
                zone: zoneName(timeZone),
                time: clock(startsAt, timeZone),
              })}
            </span>
          )}
          {weeks > 1 && <span className="soft small block">{t("Week {week} of {weeks}", { week, weeks })}</span>}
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
        <Fact icon={meetup.isPublic ? "globe" : "lock"}>{hostLine(meetup)}</Fact>
      </ul>
      <Tags tags={meetup.tags} />
    </section>
  );
}

function hostLine({ isPublic, host, isHost, group: owner }: Meetup): ReactNode {
  const access = isPublic ? t("Public") : t("Private");
  const group = owner && (
    <Link to={owner.link}>
      <bdi>{owner.name}</bdi>
    </Link>
  );
  if (!host) return group ? rich("{access} for {group}", { access, group }) : access;
  if (isHost) {
    return group
      ? rich("{access}, hosted by you for {group}", { access, group })
      : rich("{access}, hosted by you", { access });
  }
  const name = <CompanionName who={host} />;
  return group
    ? rich("{access}, hosted by {name} for {group}", { access, name, group })
    : rich("{access}, hosted by {name}", { access, name });
}

function statusOf(meetup: Meetup): string {
  if (meetup.placeInQueue) {
    return t("It is full. You are {rank} on the waiting list, and will be told if a place comes free.", {
      rank: ordinal(meetup.placeInQueue),
    });
  }
  if (meetup.answer === "going") return t("You have a place. We will remind you beforehand.");
  const left = placesLeft(meetup);
  if (left === null) return "";
  return left > 0 ? plural(left, "{n} place left.", "{n} places left.") : t("It is full.");
}

function Answering({ meetup }: { meetup: Meetup }): ReactElement {
  const { id, answer } = meetup;
  const wouldWait = placesLeft(meetup) === 0 && answer !== "going";
  const choices = [
    ["going", answer === "waiting" ? answerNames.waiting : wouldWait ? t("Join waiting list") : answerNames.going],
    ["maybe", answerNames.maybe],
    ["no", t("No")],
  ] as const;
  const chosen = answer === "waiting" ? "going" : answer;
  const status = statusOf(meetup);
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
