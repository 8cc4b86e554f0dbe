import type { ReactElement } from "react";
import { StackCover } from "../../areas/cards/stacks/StackCover";
import type { Stack } from "../../rules/study";
import { plural, t } from "../../text/words";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";

export function DoneToday({ stacks }: { stacks: Stack[] }): ReactElement {
  return (
    <Section title={t("Done today")}>
      <ul className="piles">
        {stacks.map((stack) => (
          <Row
            key={stack.id}
            to={`/stacks/${stack.id}`}
            cover={<StackCover stack={stack} />}
            title={stack.title}
            detail={plural(stack.done, "{n} card passed", "{n} cards passed")}
            end={
              <span className="chip good">
                <Icon name="tick" />
              </span>
            }
          />
        ))}
      </ul>
    </Section>
  );
}
