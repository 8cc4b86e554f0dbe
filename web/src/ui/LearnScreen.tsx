import type { ReactElement, ReactNode } from "react";
import { t } from "../text/words";
import { Link } from "./Link";
import { Screen } from "./Screen";
import { type Shelf, shelves } from "./shelves";

interface Props {
  shelf: Shelf;
  /** The shelf that comes first. */
  leads: Shelf;
  children: ReactNode;
}

/** The Learn tab, open at one of its three shelves. */
export function LearnScreen({ shelf, leads, children }: Props): ReactElement {
  return (
    <Screen title={t("Learn")} isWide>
      <nav className="switcher" aria-label={t("Learn")}>
        {[...new Set([leads, ...Object.keys(shelves)] as Shelf[])].map((id) => (
          <Link key={id} to={shelves[id].to} aria-current={id === shelf ? "page" : undefined}>
            {shelves[id].name}
          </Link>
        ))}
      </nav>
      {children}
    </Screen>
  );
}
