import type { ReactElement, ReactNode } from "react";
import { t } from "../text/words";
import { Link } from "./Link";
import { Screen } from "./Screen";

const shelves = {
  cards: { name: t("Cards"), to: "/stacks" },
  practice: { name: t("Practice"), to: "/practice" },
  courses: { name: t("Courses"), to: "/courses" },
};

/** The Learn tab, open at one of its three shelves. */
export function LearnScreen({ shelf, children }: { shelf: keyof typeof shelves; children: ReactNode }): ReactElement {
  return (
    <Screen title={t("Learn")} isWide>
      <nav className="switcher" aria-label={t("Learn")}>
        {Object.entries(shelves).map(([id, { name, to }]) => (
          <Link key={id} to={to} aria-current={id === shelf ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      {children}
    </Screen>
  );
}
