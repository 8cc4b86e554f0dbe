import type { ReactElement, ReactNode } from "react";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";
import { t } from "../../text/words";
import { Empty } from "../../ui/Empty";
import { Screen } from "../../ui/Screen";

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

export function size(bytes: number): string {
  const [amount, unit] = bytes >= 2 ** 30 ? [bytes / 2 ** 30, "GB"] : [bytes / 2 ** 20, "MB"];
  return `${amount.toLocaleString("en-GB", { maximumFractionDigits: amount < 10 ? 1 : 0 })} ${unit}`;
}

/** The usual choices of quota, with the one in force if it is none of them. */
export function quotaOptions(current?: number | null): [string, string][] {
  const choices = new Set([0, 50, 200, 500, 1024, 2048, 5120, 20_480, current ?? 0]);
  return [...choices]
    .sort((a, b) => a - b)
    .map((each) => [String(each), each === 0 ? t("None") : size(each * 2 ** 20)]);
}
