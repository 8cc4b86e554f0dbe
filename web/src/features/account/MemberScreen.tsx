import type { ComponentProps, ReactElement } from "react";
import { type Account, account } from "../../device/account";
import { useCell } from "../../device/cell";
import { t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Screen } from "../../ui/Screen";

type Props = Omit<ComponentProps<typeof Screen>, "children"> & { children: (learner: Account) => ReactElement };

/** A screen that needs an account, and offers a guest one. */
export function MemberScreen({ children, tools, ...screen }: Props): ReactElement {
  const learner = useCell(account);
  return (
    <Screen {...screen} tools={learner && tools}>
      {learner ? (
        children(learner)
      ) : (
        <Empty icon="person" title={t("This needs an account")} text={t("You are using Swot as a guest.")}>
          <ButtonLink to="/sign-in">{t("Sign in")}</ButtonLink>
          <ButtonLink to="/sign-up" look="main">
            {t("Sign up")}
          </ButtonLink>
        </Empty>
      )}
    </Screen>
  );
}
