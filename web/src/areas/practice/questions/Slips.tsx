import type { ReactElement } from "react";
import type { Given, Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Rich } from "./Rich";
import { slipsIn } from "./wording";

interface Props {
  question: Question;
  given: Given | null | undefined;
  /** Whether it has a button of its own to read it aloud. */
  isSpoken?: boolean;
}

/** Speaks to the wrong options that were chosen. */
export function Slips({ question, given, isSpoken }: Props): ReactElement | null {
  const slips = slipsIn(question, given);
  if (slips.length === 0) return null;
  return (
    <div className={`slip spread unbroken ${isSpoken ? "panel" : "sample"}`}>
      <div className="pile tight grow">
        {slips.map((slip) => (
          <p key={slip.plain} className="typed">
            <Rich text={slip} />
          </p>
        ))}
      </div>
      {isSpoken && <ReadAloud text={slips.map(({ spoken }) => spoken).join("\n")} label={t("Read this aloud")} />}
    </div>
  );
}
