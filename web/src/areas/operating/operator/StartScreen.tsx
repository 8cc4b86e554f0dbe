import { type ReactElement, useState } from "react";
import { account, renew } from "../../../device/account";
import { api } from "../../../device/api";
import { messageOf } from "../../../text/refusal";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Form } from "../../../ui/Form";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import SignUpScreen from "../../accounts/account/SignUpScreen";

/** Where the link from the server's first start leads. Its secret follows a #, so no log or proxy sees it. */
export default function StartScreen(): ReactElement {
  const [secret] = useState(location.hash.slice(1));
  const learner = useCell(account);

  async function claim(): Promise<void> {
    await api("POST /api/v1/operator", { secret });
    const current = account.get();
    if (current) await renew(current);
    go("/operator", { replace: true });
  }

  if (!learner) {
    return (
      <SignUpScreen
        title={t("Make the operator's account")}
        offersProviders={false}
        onDone={() => claim().catch((error) => toast(messageOf(error)))}
      />
    );
  }
  return (
    <Screen title={t("Become the operator")}>
      <Form action={t("Make me the operator")} onSubmit={claim}>
        <p>
          {rich(
            "You are signed in as <strong>{username}</strong>. This link makes that account the one that runs this server. It works once.",
            { strong: <strong />, username: learner.username },
          )}
        </p>
      </Form>
    </Screen>
  );
}
