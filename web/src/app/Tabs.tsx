import type { ReactElement } from "react";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { routes, type TabName } from "./routes";

const tabs: [TabName, IconName, string][] = [
  ["Today", "sun", "/"],
  ["Learn", "cards", "/stacks"],
  ["Friends", "heart", "/friends"],
  ["Groups", "people", "/groups"],
  ["Me", "person", "/me"],
];

/** A tab is shown only once it has a screen. */
export function Tabs({ current }: { current: TabName }): ReactElement {
  return (
    <nav className="tabs" aria-label="Main">
      <span className="brand">
        <img src="/icon.svg" alt="" width="36" height="36" />
        Swot
      </span>
      {tabs.map(([name, icon, path]) => {
        const home = routes.find((route) => route.pattern === path);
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
