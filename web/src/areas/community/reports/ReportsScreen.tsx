import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { type Reply, request } from "../../../device/data/request";
import type { Pages } from "../../../device/data/usePaged";
import { usePages } from "../../../device/data/useRemote";
import { dateAndTime } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { joined, plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";
import { report } from "../../../ui/report";
import { Screen, Section } from "../../../ui/Screen";
import { WithGroup } from "../groups/WithGroup";
import { reasons } from "../safety/ReportButton";

type Report = Reply<"GET /api/v1/reports">["items"][number];
type Outcome = NonNullable<Report["leaderOutcome"]>;

const kinds: Record<Report["kind"], { title: (name: string) => ReactElement; removal: string; localRemoval?: string }> =
  {
    message: {
      title: (name) => rich("A message from {name}", { name }),
      removal: t("The message will be deleted for everyone."),
    },
    person: {
      title: (name) => rich("The profile of {name}", { name }),
      removal: t("Their picture, city and interests will be removed, and their profile made private."),
      localRemoval: t("They will be removed from the group."),
    },
    group: {
      title: (name) => rich("A group led by {name}", { name }),
      removal: t("The group will be deleted for good, with its events and chat."),
    },
    meetup: {
      title: (name) => rich("An event hosted by {name}", { name }),
      removal: t("The event will be deleted for good, and its guests told."),
    },
    stack: {
      title: (name) => rich("A stack by {name}", { name }),
      removal: t("The stack will be closed to everyone but its owner, who cannot share it again."),
      localRemoval: t("The stack will no longer be shared with the group."),
    },
  };

export function OperatorReportsScreen(): ReactElement {
  const reports = usePages("GET /api/v1/reports");
  return (
    <Screen title={t("Reports")} back={{ to: "/operator", label: t("Run this server") }}>
      <Queue reports={reports} rule={(id, outcome) => request("POST /api/v1/reports/:id", { outcome }, { id })} />
      <Suspensions />
    </Screen>
  );
}

export function GroupReportsScreen({ id }: { id: string }): ReactElement {
  const reports = usePages("GET /api/v1/groups/:id/reports", undefined, id);
  return (
    <WithGroup id={id} title={t("Reports")} isForLeaders>
      {() => (
        <>
          <p className="soft">{t("Whoever runs this Swot gets each of these too, whatever you decide.")}</p>
          <Queue
            isLocal
            reports={reports}
            rule={(each, outcome) =>
              request("POST /api/v1/groups/:id/reports/:report", { outcome }, { id: [id, each] })
            }
          />
        </>
      )}
    </WithGroup>
  );
}

interface QueueProps {
  reports: Pages<Report>;
  /** For a group's leaders, who cannot suspend. */
  isLocal?: boolean;
  rule: (id: string, outcome: Outcome) => Promise<unknown>;
}

function Queue({ reports, ...rest }: QueueProps): ReactElement {
  return (
    <Fetched from={reports}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty
            icon="shield"
            title={t("Nothing is waiting")}
            text={t("When someone reports something, it will show here.")}
          />
        ) : (
          <>
            <ul className="pile">
              {items.map((each) => (
                <ReportCard key={each.id} of={each} {...rest} />
              ))}
            </ul>
            <More of={reports} />
          </>
        )
      }
    </Fetched>
  );
}

function ReportCard({ of, isLocal, rule }: Omit<QueueProps, "reports"> & { of: Report }): ReactElement {
  const [asking, setAsking] = useState<"remove" | "suspend" | null>(null);
  const kind = kinds[of.kind];

  function decide(outcome: Outcome): void {
    setAsking(null);
    void report(
      rule(of.id, outcome),
      { remove: t("Removed."), suspend: t("Suspended."), dismiss: t("Dismissed.") }[outcome],
    );
  }

  return (
    <li className="panel pile">
      <div className="pile tight">
        <h2>{kind.title(of.accusedName)}</h2>
        <p className="soft small">
          {joined(
            of.reporterName && t("Reported by {name}", { name: of.reporterName }),
            !isLocal && of.groupName,
            dateAndTime(of.at),
          )}
        </p>
        <p className="chips">
          <span className="chip bad">{reasons[of.reason]}</span>
          {of.upheldBefore ? (
            <span className="chip">
              {plural(of.upheldBefore, "{n} earlier report upheld", "{n} earlier reports upheld")}
            </span>
          ) : null}
          {!of.accused && <span className="chip">{t("Account deleted")}</span>}
          {of.isSuspended && <span className="chip">{t("Suspended")}</span>}
          {of.leaderOutcome && (
            <span className="chip">
              {of.leaderOutcome === "remove" ? t("Removed by a leader") : t("Dismissed by a leader")}
            </span>
          )}
        </p>
      </div>
      {of.excerpt && (
        <p className="sample typed" dir="auto">
          {of.excerpt}
        </p>
      )}
      {of.picture && (
        <details>
          <summary>{t("Show the picture")}</summary>
          <img className="reported-picture" src={of.picture} alt={t("As it was when reported")} loading="lazy" />
        </details>
      )}
      {of.note && (
        <p className="typed">
          <span className="row-title">{t("Their note:")} </span>
          <bdi>{of.note}</bdi>
        </p>
      )}
      <div className="buttons">
        <Button onClick={() => decide("dismiss")}>
          {of.accused ? t("Dismiss") : t("Close, and delete the evidence")}
        </Button>
        {of.accused && (
          <Button look="bad" onClick={() => setAsking("remove")}>
            {t("Remove")}
          </Button>
        )}
        {of.accused && !isLocal && (
          <Button look="bad" onClick={() => setAsking("suspend")}>
            {t("Suspend")}
          </Button>
        )}
      </div>
      {asking && (
        <Confirm
          title={asking === "remove" ? t("Remove it?") : t("Suspend {name}?", { name: of.accusedName })}
          action={asking === "remove" ? t("Remove") : t("Suspend")}
          isDanger
          onConfirm={() => decide(asking)}
          onClose={() => setAsking(null)}
        >
          {asking === "remove"
            ? (isLocal && kind.localRemoval) || kind.removal
            : of.kind === "message"
              ? t(
                  "They will be signed out everywhere, and cannot sign in until you lift it. The message will be deleted.",
                )
              : t(
                  "They will be signed out everywhere, and cannot sign in until you lift it. What they share will be hidden.",
                )}
        </Confirm>
      )}
    </li>
  );
}

function Suspensions(): ReactElement | null {
  const list = usePages("GET /api/v1/suspensions");
  if (!list.value?.items.length) return null;
  const lift = (id: string): void =>
    void report(request("DELETE /api/v1/suspensions/:id", undefined, { id }), t("They can sign in again."));
  return (
    <Section title={t("Suspended accounts")}>
      <ul className="rows">
        {list.value.items.map(({ id, name, username, since }) => (
          <li key={id} className="row">
            <span className="grow">
              <bdi className="row-title">{name}</bdi>
              <span className="soft small block">
                {rich("{username} · since {time}", { username, time: dateAndTime(since) })}
              </span>
            </span>
            <Button onClick={() => lift(id)}>
              {rich("Lift<unseen> the suspension of {name}</unseen>", { unseen: <span className="unseen" />, name })}
            </Button>
          </li>
        ))}
      </ul>
      <More of={list} />
    </Section>
  );
}
