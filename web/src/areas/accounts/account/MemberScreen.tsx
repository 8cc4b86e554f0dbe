import type { ComponentProps, ReactElement } from "react";
import { type Account, account } from "../../../device/account";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Screen } from "../../../ui/Screen";
import { SignUpOffer } from "./SignUpOffer";

type Props = Omit<ComponentProps<typeof Screen>, "children"> & { children: (learner: Account) => ReactElement };

/** A screen that needs an account, and offers a guest one. */
export function MemberScreen({ children, tools, ...screen }: Props): ReactElement {
  const learner = useCell(account);
  return (
    <Screen {...screen} tools={learner && tools}>
      {learner ? (
        children(learner)
      ) : (
        <SignUpOffer icon="person" title={t("This needs an account")} text={t("You are using Swot as a guest.")} />
      )}
    </Screen>
  );
}
