import type { ReactElement, ReactNode } from "react";
import { account } from "../../../device/account";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Empty } from "../../../ui/Empty";
import { Screen } from "../../../ui/Screen";

/** A screen whose contents only the operator gets. Without a title, it is their first page. */
export function OperatorPage({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  const home = t("Run this server");
  return (
    <Screen title={title ?? home} back={title ? { to: "/operator", label: home } : { to: "/me", label: t("Me") }}>
      {useCell(account)?.role === "operator" ? (
        children
      ) : (
        <Empty
          icon="castle"
          title={t("This page is for the operator")}
          text={t("Sign in with the account that runs this server.")}
        />
      )}
    </Screen>
  );
}
