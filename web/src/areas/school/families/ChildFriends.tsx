import { type ReactElement, useState } from "react";
import { type Reply, request } from "../../../device/data/request";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { report as say } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { PersonRow } from "../../community/people/Avatar";
import { ReportButton } from "../../community/safety/ReportButton";
import { grownUp } from "./ChildCircle";

export type Report = Reply<"GET /api/v1/family/children/:id">;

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
        label={t("I approve each new friend, group and class")}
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
              <ReportButton kind="person" id={friend.id} name={friend.name} />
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
          {rich(
            "{name} will be told that you removed a friend, and will leave any class, group or event that this person runs. The two are kept apart until you allow it again.",
            { name: child.name },
          )}
        </Confirm>
      )}
    </Section>
  );
}
