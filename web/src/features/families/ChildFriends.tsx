import { type ReactElement, useState } from "react";
import { rich } from "../../text/rich";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Tick } from "../../ui/Field";
import { Section } from "../../ui/Screen";
import { PersonRow } from "../friends/Avatar";
import { type Reply, request, report as say } from "../friends/remote";

export type Report = Reply<"GET /api/v1/family/children/:id">;

const grownUp = <span className="chip bad">{t("18 or over")}</span>;

export function Approvals({ report: { waiting } }: { report: Report }): ReactElement | null {
  if (waiting.length === 0) return null;
  return (
    <Section title={t("New friends to approve")}>
      <ul className="rows">
        {waiting.map(({ id, name, isAdult }) => (
          <PersonRow key={id} person={{ id, name }} isPlain detail={isAdult && grownUp}>
            <Button
              aria-label={t("Refuse {name}", { name })}
              onClick={() =>
                say(request("POST /api/v1/family/approvals/:id/decline", undefined, { id }), t("Refused."))
              }
            >
              {t("Refuse")}
            </Button>
            <Button
              look="main"
              aria-label={t("Approve {name}", { name })}
              onClick={() =>
                say(request("POST /api/v1/family/approvals/:id/accept", undefined, { id }), t("Approved."))
              }
            >
              {t("Approve")}
            </Button>
          </PersonRow>
        ))}
      </ul>
    </Section>
  );
}

export function ChildFriends({ report: { child, friends, approvesFriends } }: { report: Report }): ReactElement {
  const [leaving, setLeaving] = useState<Report["friends"][number] | null>(null);
  const { id } = child;

  function remove(friend: string): void {
    setLeaving(null);
    void say(
      request("POST /api/v1/family/children/:id/unfriend", { friend }, { id }),
      t("They are no longer friends."),
    );
  }

  return (
    <Section title={t("Friends")}>
      <Tick
        label={t("I approve each new friend")}
        value={approvesFriends}
        onChange={(isOn) =>
          say(request("PATCH /api/v1/family/children/:id", { approvesFriends: isOn }, { id }), t("Saved."))
        }
      />
      {friends.length === 0 ? (
        <p className="soft">{t("No friends here yet.")}</p>
      ) : (
        <ul className="rows">
          {friends.map((friend) => (
            <PersonRow key={friend.id} person={friend} isPlain detail={friend.isAdult && grownUp}>
              <Button aria-label={t("Remove {name}", { name: friend.name })} onClick={() => setLeaving(friend)}>
                {t("Remove")}
              </Button>
            </PersonRow>
          ))}
        </ul>
      )}
      {leaving && (
        <Confirm
          title={t("Remove {name}?", { name: leaving.name })}
          action={t("Remove")}
          isDanger
          onConfirm={() => remove(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          {rich("{name} will be told that you removed a friend.", { name: child.name })}
        </Confirm>
      )}
    </Section>
  );
}
