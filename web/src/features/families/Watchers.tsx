import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { listed } from "../../text/formats";
import { count, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { Cover } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { type Reply, report, request } from "../friends/remote";

export type Family = Reply<"GET /api/v1/family">;
type Relative = Family["requests"][number];

const parentSees = "your time, streak, scores, hardest topics and friends";
const parentCan = "change your password, and download or delete your account";

/** Everyone who sees the learner's progress, and what each of them sees. */
export function Watchers({ family }: { family: Family }): ReactElement {
  const { parents, tutors, friends, requests, awaited, isAdult } = family;
  const [leaving, setLeaving] = useState<Relative | null>(null);

  function remove({ id, name }: Relative): void {
    setLeaving(null);
    void report(request("DELETE /api/v1/family/parents/:id", undefined, { id }), `${name} is no longer linked.`);
  }

  return (
    <>
      {requests.map((parent) => (
        <LinkRequest key={parent.id} parent={parent} />
      ))}
      {awaited.length > 0 && (
        <Note>
          {listed(awaited)} will be your {awaited.length > 1 ? "friends" : "friend"} once your parent has said yes.
        </Note>
      )}
      <Section title={t("Who sees your progress")}>
        <ul className="rows">
          {parents.map(({ parent, approvesFriends, canRemove }) => (
            <Watcher
              key={parent.id}
              icon="home"
              name={parent.name}
              sees={`Your parent sees ${parentSees}. They can ${parentCan}.${approvesFriends ? " They approve your new friends." : ""}`}
            >
              {canRemove && (
                <Button aria-label={t("Unlink {name}", { name: parent.name })} onClick={() => setLeaving(parent)}>
                  {t("Unlink")}
                </Button>
              )}
            </Watcher>
          ))}
          {tutors.map(({ name, className }) => (
            <Watcher
              key={name + className}
              icon="school"
              name={name}
              sees={t("Your tutor sees the work that is set in {className}, and nothing else.", { className })}
            />
          ))}
          {friends > 0 && (
            <Watcher
              icon="people"
              name={`Your ${count(friends, "friend")}`}
              sees={t("Friends see your points, streak, badges and what you have finished.")}
            />
          )}
          {parents.length + tutors.length + friends === 0 && (
            <Watcher icon="lock" name={t("No parent or tutor")} sees={t("Nobody else is shown your scores.")} />
          )}
        </ul>
      </Section>
      {/* A request means that the code has been used. */}
      {!isAdult && requests.length === 0 && <OwnFamilyCode />}
      {leaving && (
        <Confirm
          title={t("Unlink {name}?", { name: leaving.name })}
          action={t("Unlink")}
          isDanger
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(null)}
        >
          {t(
            "They will be told. They will no longer see your progress, or be able to help if you forget your password.",
          )}
        </Confirm>
      )}
    </>
  );
}

function Watcher({
  icon,
  name,
  sees,
  children,
}: {
  icon: IconName;
  name: string;
  sees: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <li className="row">
      <Cover icon={icon} />
      <bdi className="grow row-title">{name}</bdi>
      {children && <span className="row-actions">{children}</span>}
      <p className="soft small" style={{ flexBasis: "100%" }}>
        {sees}
      </p>
    </li>
  );
}

function LinkRequest({ parent: { id, name, username } }: { parent: Relative }): ReactElement {
  return (
    <section className="panel hero pile">
      <h2>
        Is <bdi>{name}</bdi> your parent or carer?
      </h2>
      <p>
        Their username is <bdi>{username}</bdi>. If you say yes, they will see {parentSees}. They will be able to{" "}
        {parentCan}.
      </p>
      <p>
        <strong>{t("Only say yes if they look after you, and are with you now.")}</strong>
      </p>
      <div className="buttons">
        <Button
          onClick={() =>
            report(
              request("POST /api/v1/family/requests/:id/decline", undefined, { id }),
              t("They have not been linked."),
            )
          }
        >
          {t("No")}
        </Button>
        <Button
          look="main"
          onClick={() =>
            report(request("POST /api/v1/family/requests/:id/accept", undefined, { id }), t("You are linked."))
          }
        >
          {t("Yes, link us")}
        </Button>
      </div>
    </section>
  );
}

function OwnFamilyCode(): ReactElement {
  const [shown, setShown] = useState<Reply<"POST /api/v1/family/code"> | null>(null);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), shown.seconds * 1000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <Section title={t("Link a parent")}>
      <div className="panel pile">
        {shown && (
          <div className="own-code">
            <output aria-label={t("Your family code")}>
              <span>{shown.code.slice(0, 4)}</span> <span>{shown.code.slice(4)}</span>
            </output>
          </div>
        )}
        <p className="soft">
          {shown
            ? `It works once, for ${count(shown.seconds / 60, "minute")}. Your parent types it under Me, then Family, then Add a child.`
            : t("Show a code to your parent or carer. Then you choose whether to say yes.")}
        </p>
        <div className="buttons">
          <Button onClick={() => report(request("POST /api/v1/family/code", undefined).then(setShown))}>
            {shown ? t("Make a new code") : t("Show my family code")}
          </Button>
        </div>
      </div>
    </Section>
  );
}
