import type { ReactElement } from "react";
import { isUnderWay } from "../../../device/sittings";
import type { Stack } from "../../../rules/study";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { MediaStatus } from "../media/MediaStatus";
import { modes, seconds, sittingName } from "../modes/modes";

export function StackModes({ stack }: { stack: Stack }): ReactElement {
  return (
    <>
      <nav className="tiles modes" aria-label={t("Modes")}>
        {modes.map(({ id, name, icon, about }) => (
          <Link key={id} to={`/stacks/${stack.id}/modes/${id}`}>
            <span>
              <Icon name={icon} /> {name}
            </span>{" "}
            {isUnderWay(sittingName(stack.id, id)) ? (
              <span className="chip">{t("Carry on")}</span>
            ) : (
              <span className="soft">
                {id === "match" && stack.bestMatch ? t("Best: {time}", { time: seconds(stack.bestMatch) }) : about}
              </span>
            )}
          </Link>
        ))}
      </nav>
      <MediaStatus stack={stack.id} cards={stack.cards} />
    </>
  );
}
