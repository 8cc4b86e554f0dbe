import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Cover } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { attemptAsync } from "../../../ui/Toast";
import type { Classroom } from "./classData";

interface Props {
  requests: Classroom[];
  onChange: () => Promise<void>;
}

/** The classes whose codes the learner has used, and who has yet to say yes. */
export function ClassRequests({ requests, onChange }: Props): ReactElement | null {
  if (requests.length === 0) return null;
  const withdraw = (id: string): Promise<void> =>
    request("POST /api/v1/groups/:id/invitation/decline", undefined, { id }).then(onChange);
  return (
    <Section title={t("You have asked to join")}>
      <ul className="rows">
        {requests.map(({ id, name, tutorName, standing }) => (
          <li key={id} className="row">
            <Cover icon="clock" tint={4} />
            <span className="grow">
              <bdi className="row-title">{name}</bdi>
              <span className="soft small block">
                {standing === "held"
                  ? t("Waiting for your parent to say yes")
                  : t("Waiting for {tutorName} to let you in", { tutorName })}
              </span>
            </span>
            <span className="row-actions">
              <Button onClick={() => attemptAsync(() => withdraw(id))}>{t("Take back my request")}</Button>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
