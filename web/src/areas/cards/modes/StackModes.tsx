import type { ReactElement } from "react";
import { useSheet } from "../../../device/useSheet";
import type { Stack } from "../../../rules/study";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { Section } from "../../../ui/Screen";
import { MediaStatus } from "../media/MediaStatus";
import { modes, seconds } from "./modes";
import sheet from "./modes.lazy.css";

export default function StackModes({ stack }: { stack: Stack }): ReactElement {
  useSheet(sheet);
  return (
    <Section title={t("More ways to study")}>
      <nav className="tiles modes" aria-label={t("Modes")}>
        {modes.map(({ id, name, icon, about }) => (
          <Link key={id} to={`/stacks/${stack.id}/modes/${id}`}>
            <Icon name={icon} />
            {name}{" "}
            <span className="soft">
              {id === "match" && stack.bestMatch ? t("Best: {time}", { time: seconds(stack.bestMatch) }) : about}
            </span>
          </Link>
        ))}
      </nav>
      <MediaStatus stack={stack.id} cards={stack.cards} />
    </Section>
  );
}
