import type { ReactElement } from "react";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { routes, type TabName } from "./routes";

const tabs: [TabName, IconName][] = [
  ["Today", "sun"],
  ["Learn", "cards"],
  ["Friends", "heart"],
  ["Groups", "people"],
  ["Me", "person"],
];

/** A tab leads to its first screen, and is shown only once it has one. */
export function Tabs({ current }: { current: TabName }): ReactElement {
  return (
    <nav className="tabs" aria-label="Main">
      <span className="brand">
        <img src="/icon.svg" alt="" width="36" height="36" />
        Swot
      </span>
      {tabs.map(([name, icon]) => {
        const home = routes.find((route) => route.tab === name);
        return (
          home && (
            <Link key={name} to={home.pattern} aria-current={name === current ? "page" : undefined}>
              <Icon name={icon} />
              {name}
            </Link>
          )
        );
      })}
    </nav>
  );
}
