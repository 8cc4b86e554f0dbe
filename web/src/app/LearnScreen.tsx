import type { ReactElement, ReactNode } from "react";
import { t } from "../text/words";
import { Link } from "../ui/Link";
import { Screen } from "../ui/Screen";

const shelves = { Cards: "/stacks", Practice: "/practice", Courses: "/courses" };

/** The Learn tab, open at one of its three shelves. */
export function LearnScreen({ shelf, children }: { shelf: keyof typeof shelves; children: ReactNode }): ReactElement {
  return (
    <Screen title={t("Learn")}>
      <nav className="switcher" aria-label={t("Learn")}>
        {Object.entries(shelves).map(([name, to]) => (
          <Link key={name} to={to} aria-current={name === shelf ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      {children}
    </Screen>
  );
}
