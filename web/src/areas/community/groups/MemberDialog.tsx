import { type ReactElement, useState } from "react";
import { type Reply, request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { report } from "../../../ui/report";
import { BlockDialog } from "../safety/BlockDialog";
import { ReportDialog } from "../safety/ReportButton";
import type { Group } from "./parts";

export type Member = Reply<"GET /api/v1/groups/:id/members">["items"][number];

export const roleNames: Record<Member["role"], string> = { leader: t("Leader"), coLeader: t("Co-leader"), member: "" };

interface Step {
  action: string;
  meaning: string;
  done: string;
  isDanger?: boolean;
  run: () => Promise<unknown>;
}

function stepsFor(group: Group, { who: { person }, role }: Member): Step[] {
  const { name } = person;
  const options = { id: [group.id, person.id] };
  const appoint = (role: Member["role"]) => () => request("PUT /api/v1/groups/:id/members/:person", { role }, options);
  const isLeader = group.standing === "leader";
  const outranks = isLeader || (group.standing === "coLeader" && role === "member");
  const steps: (Step | false)[] = [
    isLeader &&
      role === "member" && {
        action: t("Make co-leader"),
        meaning: t("They will be able to edit the group, answer requests, announce things and remove members."),
        done: t("{name} is now a co-leader.", { name }),
        run: appoint("coLeader"),
      },
    isLeader &&
      role === "coLeader" && {
        action: t("Make an ordinary member"),
        meaning: t("They will stay in the group, but no longer help to run it."),
        done: t("{name} is no longer a co-leader.", { name }),
        run: appoint("member"),
      },
    isLeader && {
      action: t("Hand over the lead"),
      meaning: t("They will be the leader, and you a co-leader. Only they can give the lead back."),
      done: t("{name} is now the leader.", { name }),
      run: appoint("leader"),
    },
    outranks && {
      action: t("Remove"),
      meaning: group.isPublic
        ? t("They will lose the chat and the group’s events at once. They can join again.")
        : t("They will lose the chat and the group’s events at once. They can ask to join again."),
      done: t("{name} is no longer in the group.", { name }),
      isDanger: true,
      run: () => request("DELETE /api/v1/groups/:id/members/:person", undefined, options),
    },
    outranks && {
      action: t("Ban"),
      meaning: t("They will be removed at once, and cannot see the group or come back until you lift the ban."),
      done: t("{name} is banned.", { name }),
      isDanger: true,
      run: () => request("PUT /api/v1/groups/:id/bans/:person", undefined, options),
    },
  ];
  return steps.filter((step) => step !== false);
}

export function MemberDialog({
  group,
  member,
  onClose,
}: {
  group: Group;
  member: Member;
  onClose: () => void;
}): ReactElement {
  const [step, setStep] = useState<Step | "report" | "block" | null>(null);
  const { person } = member.who;
  if (step === "report")
    return <ReportDialog kind="person" id={person.id} name={person.name} group={group.id} onClose={onClose} />;
  if (step === "block") return <BlockDialog person={person} onClose={onClose} />;
  if (step) {
    const confirm = (): void => {
      onClose();
      void report(step.run(), step.done);
    };
    return (
      <Confirm
        title={t("{action}: {name}?", { action: step.action, name: person.name })}
        action={step.action}
        isDanger={step.isDanger}
        onConfirm={confirm}
        onClose={onClose}
      >
        {step.meaning}
      </Confirm>
    );
  }
  return (
    <Dialog title={person.name} onClose={onClose}>
      {stepsFor(group, member).map((each) => (
        <Button key={each.action} look={each.isDanger ? "bad" : "plain"} onClick={() => setStep(each)}>
          {each.action}
        </Button>
      ))}
      <div className="buttons">
        <Button icon="flag" onClick={() => setStep("report")}>
          {t("Report|verb: tell a moderator")}
        </Button>
        <Button icon="shield" onClick={() => setStep("block")}>
          {t("Block")}
        </Button>
      </div>
    </Dialog>
  );
}
