import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { request } from "../../../device/data/request";
import { messageOf } from "../../../text/refusal";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { go } from "../../../ui/router";

/** Opens the learner's chat with a friend. A child has none. */
export function MessageButton({ friend, name }: { friend: string; name?: string }): ReactElement | null {
  const [problem, setProblem] = useState("");
  if (account.get()?.isChild) return null;

  function open(): void {
    request("POST /api/v1/chats", { friend }).then(
      ({ id }) => go(`/chats/${id}`),
      (error) => setProblem(messageOf(error)),
    );
  }

  return (
    <>
      <Button icon="speech" aria-label={name && t("Message {name}", { name })} onClick={open}>
        {t("Message|verb: write to a friend")}
      </Button>
      {problem && (
        <span className="bad-text small" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}
