import { type ReactElement, useState } from "react";
import { More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { dateAndTime } from "../../../text/formats";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { ReportDialog } from "./ReportButton";

/** A way to report someone who is on no screen any more, as when they have blocked the learner. */
export function Partings(): ReactElement | null {
  const partings = usePages("GET /api/v1/partings");
  const [chosen, setChosen] = useState("");
  if (!partings.value?.items.length) return null;
  return (
    <details>
      <summary>{t("Report someone you can no longer see")}</summary>
      <div className="pile">
        <p className="soft">
          {t("Choose when they went. Whoever runs this Swot is shown who it was, and their last messages to you.")}
        </p>
        <ul className="rows">
          {partings.value.items.map(({ id, wasFriend, at }) => (
            <li key={id} className="row">
              <span className="grow">
                <span className="row-title">
                  {wasFriend ? t("Someone who was your friend") : t("Someone you met here")}
                </span>
                <span className="soft small block">{dateAndTime(at)}</span>
              </span>
              <Button icon="flag" onClick={() => setChosen(id)}>
                {t("Report|verb: tell a moderator")}
              </Button>
            </li>
          ))}
        </ul>
        <More of={partings} />
      </div>
      {chosen && <ReportDialog kind="person" id={chosen} name={t("this person")} onClose={() => setChosen("")} />}
    </details>
  );
}
