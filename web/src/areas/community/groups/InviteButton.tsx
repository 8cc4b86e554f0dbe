import { type ReactElement, useState } from "react";
import { messageOf } from "../../../text/refusal";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";

interface Props {
  name: string;
  /** Shown in the button's place, once there is nothing to do. */
  state: string | false | undefined;
  invite: () => Promise<unknown>;
}

/** It says by itself why it was refused, since a toast would be behind its dialog. */
export function InviteButton({ name, state, invite }: Props): ReactElement {
  const [problem, setProblem] = useState("");
  if (state) return <span className="chip good">{state}</span>;
  return (
    <>
      <Button
        aria-label={t("Invite {name}", { name })}
        onClick={() => invite().catch((error) => setProblem(messageOf(error)))}
      >
        {t("Invite")}
      </Button>
      {problem && (
        <span className="bad-text small refusal" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}
