import { type ReactElement, useState } from "react";
import { StackCover } from "../../areas/cards/stacks/StackCover";
import { WaysToAdd } from "../../areas/cards/stacks/WaysToAdd";
import { account } from "../../device/account";
import { readLocal, writeLocal } from "../../device/localStore";
import type { Today } from "../../rules/study";
import { plural, t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Icon } from "../../ui/Icon";
import { optional } from "../../ui/optional";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";

const FriendsToday = optional(() => import("../../areas/community/overview/FriendsToday"));
const LibraryToday = optional(() => import("../../areas/community/library/LibraryToday"));
const SuggestedCourse = optional(() => import("../../areas/courses/courses/SuggestedCourse"));

/** Whatever is not today's work. It is folded away, and fetches nothing, until the learner wants it. */
export function More({ today }: { today: Today }): ReactElement {
  const [isOpen, setOpen] = useState(() => readLocal("more") === true);
  const learner = useCell(account);

  function remember(open: boolean): void {
    writeLocal("more", open || null);
    setOpen(open);
  }

  return (
    <details open={isOpen} onToggle={(event) => remember(event.currentTarget.open)}>
      <summary>{learner ? t("Friends and ideas") : t("More ideas")}</summary>
      {isOpen && (
        <div className="pile roomy">
          {today.done.length > 0 && <Done today={today} />}
          {learner && <FriendsToday />}
          {learner && <LibraryToday />}
          <SuggestedCourse />
          <Section title={t("Add something")}>
            <WaysToAdd />
          </Section>
          <ul className="rows">
            <Row
              to="/resources"
              cover={<Cover icon="globe" />}
              title={t("Resources")}
              detail={t("Further reading and help")}
            />
          </ul>
        </div>
      )}
    </details>
  );
}

function Done({ today }: { today: Today }): ReactElement {
  return (
    <Section title={t("Done today")}>
      <ul className="rows">
        {today.done.map((stack) => (
          <Row
            key={stack.id}
            to={`/stacks/${stack.id}`}
            cover={<StackCover stack={stack} />}
            title={stack.title}
            detail={plural(stack.done, "{n} card passed", "{n} cards passed")}
            end={
              <span className="good-text">
                <Icon name="tick" />
              </span>
            }
          />
        ))}
      </ul>
    </Section>
  );
}
