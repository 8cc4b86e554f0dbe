import { type ReactElement, useState } from "react";
import { account, renew } from "../../../device/account";
import { api } from "../../../device/api";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Form } from "../../../ui/Form";
import { Lead } from "../../../ui/Lead";
import { Screen } from "../../../ui/Screen";
import { useLinkSecret } from "./useLinkSecret";

/** It takes a press, because mail scanners open links too. */
export default function ConfirmEmailScreen(): ReactElement {
  const secret = useLinkSecret();
  const [done, setDone] = useState({ secret: "", username: "" });

  async function submit(): Promise<void> {
    const { username } = await api("POST /api/v1/email-verifications", { secret });
    const learner = account.get();
    if (learner) await renew(learner);
    setDone({ secret, username });
  }

  return (
    <Screen title={t("Confirm your email")}>
      {done.username && done.secret === secret ? (
        <div role="status">
          <Empty
            icon="tick"
            title={t("Your email is confirmed")}
            text={t("It now belongs to the account {username}.", { username: done.username })}
          >
            <ButtonLink to="/" look="main">
              {t("Go to Today")}
            </ButtonLink>
          </Empty>
        </div>
      ) : (
        <Form action={t("Confirm my email")} onSubmit={submit}>
          <Lead of="lock">{t("You can then use it to sign in, and to get a new password if you forget yours.")}</Lead>
        </Form>
      )}
    </Screen>
  );
}
