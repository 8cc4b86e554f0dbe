import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { report as say } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { GroupFacts, grownUp } from "./ChildCircle";
import type { Report } from "./ChildFriends";

type Approval = Report["waiting"][number];

const kinds: Record<Approval["kind"], { title: string; refusal: string }> = {
  friend: { title: t("A new friend"), refusal: t("Refused. They cannot reach your child.") },
  group: { title: t("Joining a group"), refusal: t("Refused.") },
  class: { title: t("Joining a class"), refusal: t("Refused.") },
  parent: { title: t("Another parent"), refusal: t("Refused. Now give your child a new password.") },
};

export function Approvals({ report: { waiting } }: { report: Report }): ReactElement | null {
  if (waiting.length === 0) return null;
  return (
    <Section title={t("Waiting for your answer")}>
      <ul className="pile">
        {waiting.map((each) => (
          <Waiting key={each.id} approval={each} />
        ))}
      </ul>
    </Section>
  );
}

function Waiting({ approval: { id, kind, name, isAdult, username, group } }: { approval: Approval }): ReactElement {
  const answer = (verb: "accept" | "decline", done: string): void =>
    void say(request(`POST /api/v1/family/approvals/:id/${verb}`, undefined, { id }), done);
  return (
    <li className="panel pile">
      <div className="pile tight">
        <p className="soft small">{kinds[kind].title}</p>
        <h3>
          <bdi>{name}</bdi> {kind === "friend" && isAdult && grownUp}
        </h3>
        {group && <GroupFacts group={group} />}
        {kind === "friend" && !isAdult && <p>{t("They say that they are under 18. Swot cannot check that.")}</p>}
        {kind === "friend" && username && (
          <p>
            {rich(
              "Their username is <strong>{username}</strong>. If you refuse, your child also leaves any class, group or event that they run.",
              { strong: <strong />, username },
            )}
          </p>
        )}
        {kind === "parent" && (
          <p>
            {rich(
              "Their username is <strong>{username}</strong>. They have your child’s password or code. If you approve, they can do all that you can, and delete the account.",
              { strong: <strong />, username: username ?? "" },
            )}
          </p>
        )}
      </div>
      <div className="buttons">
        <Button aria-label={t("Refuse {name}", { name })} onClick={() => answer("decline", kinds[kind].refusal)}>
          {t("Refuse")}
        </Button>
        <Button look="main" aria-label={t("Approve {name}", { name })} onClick={() => answer("accept", t("Approved."))}>
          {t("Approve")}
        </Button>
      </div>
    </li>
  );
}
