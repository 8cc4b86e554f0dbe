import type { ReactElement } from "react";
import { Icon, type IconName } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { Tally, type TallyProps } from "../../../ui/Tally";

interface Part<Id> {
  id: Id;
  name: string;
  to: string;
  icon: IconName;
  tally?: TallyProps;
}

interface Props<Id> {
  label: string;
  parts: Part<Id>[];
  current: Id;
}

/** The links between the screens of one tab. */
export function TabParts<Id extends string>({ label, parts, current }: Props<Id>): ReactElement {
  return (
    <nav className="friends-parts" aria-label={label}>
      {parts.map(({ id, name, to, icon, tally }) => (
        <Link key={id} to={to} aria-current={id === current ? "page" : undefined}>
          <Icon name={icon} />
          {name}
          {tally && tally.of > 0 && (
            <span className="waiting-count">
              <Tally {...tally} />
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
