import type { ReactElement } from "react";
import { account } from "../device/account";
import { useLeads } from "../device/useLeads";
import { t } from "../text/words";
import { useCell } from "../ui/cell";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { optional } from "../ui/optional";
import { path } from "../ui/router";
import { shelves } from "../ui/shelves";
import { useIsWide } from "../ui/useIsWide";
import { Brand } from "./Brand";
import type { TabName } from "./routes/route";

const UnreadDot = optional(() => import("../areas/community/chat/UnreadDot"));
const RailTools = optional(() => import("./RailTools"));

const tabs: [tab: TabName, label: string, icon: IconName, home: string][] = [
  ["today", t("Today"), "sun", "/"],
  ["learn", t("Learn"), "cards", "/stacks"],
  ["friends", t("Friends"), "heart", "/friends"],
  ["groups", t("Groups"), "people", "/groups"],
  ["me", t("Me"), "person", "/me"],
];

/** The tabs come after the screen, however long it is. This is a step back from its title. */
export function SkipToTabs(): ReactElement {
  const skip = (): void => document.querySelector<HTMLElement>(".tabs a")?.focus();
  return (
    <button type="button" className="button skip" onClick={skip}>
      {t("Go to the tabs")}
    </button>
  );
}

export function Tabs({ current }: { current: TabName }): ReactElement {
  const learner = useCell(account);
  const learn = shelves[useLeads()].to;
  const hasTools = useIsWide() && learner !== null;
  const here = useCell(path);
  const isOnTool = hasTools && (here === "/groups/search" || here === "/notifications");
  return (
    <nav className="tabs" aria-label={t("Main|the name of the tab bar")}>
      <Brand />
      {tabs.map(([tab, label, icon, home]) => (
        <Link
          key={tab}
          to={tab === "learn" ? learn : home}
          aria-current={tab === current && !isOnTool ? "page" : undefined}
        >
          <Icon name={icon} />
          {label}
          {tab === "groups" && learner && <UnreadDot account={learner.id} />}
        </Link>
      ))}
      {hasTools && <RailTools account={learner.id} here={here} />}
    </nav>
  );
}
