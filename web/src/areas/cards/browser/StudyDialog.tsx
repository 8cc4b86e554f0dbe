import { type ReactElement, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { modes } from "../modes/modes";
import { studyAddress } from "../stacks/studySet";

interface Props {
  stack?: string;
  search: string;
  onClose: () => void;
}

/** Offers every way to study the cards that a search finds. */
export function StudyDialog({ stack, search, onClose }: Props): ReactElement {
  const [counts, setCounts] = useState(true);
  const { total } = useAnswer("cards", { stack, search, show: "active", limit: 1 });
  const most = useAnswer("drillLength", { isChosen: true });
  const set = { stack, search, counts };
  return (
    <Dialog title={plural(total, "Study {n} card", "Study {n} cards")} onClose={onClose}>
      {total === 0 ? (
        <Note>{t("These cards are all suspended. Resume them to study them.")}</Note>
      ) : (
        <>
          <Tick
            label={t("Let my answers change the schedule")}
            hint={t("Review, Learn and Write can. Without this, every card comes back when it would have.")}
            value={counts}
            onChange={setCounts}
          />
          <nav className="tiles study-ways" aria-label={t("Modes")}>
            {modes.map(({ id, name, icon }) => (
              <Link key={id} to={studyAddress(set, id)}>
                <Icon name={icon} /> {name}
              </Link>
            ))}
          </nav>
          <ButtonLink look="main" to={studyAddress(set)}>
            {total > most ? t("Review the first {most}", { most }) : t("Review them")}
          </ButtonLink>
        </>
      )}
    </Dialog>
  );
}
