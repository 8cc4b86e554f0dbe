import type { ReactElement } from "react";
import { figure } from "../../../text/formats";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { Sheet } from "./Sitting";

interface Props {
  sheet: Sheet;
  onGo: (place: number) => void;
  onFinish: () => void;
  onClose: () => void;
}

function nameOf(number: number, isAnswered: boolean, isFlagged: boolean): string {
  if (isAnswered) {
    return isFlagged
      ? t("Question {number}, answered, flagged", { number })
      : t("Question {number}, answered", { number });
  }
  return isFlagged
    ? t("Question {number}, not answered, flagged", { number })
    : t("Question {number}, not answered", { number });
}

/** Every question of the section at a glance, and the way to hand it in. */
export function Overview({ sheet, onGo, onFinish, onClose }: Props): ReactElement {
  const { section, given, flagged, isLastSection: isLast } = sheet;
  const places = Array.from({ length: section.count }, (_, index) => section.first + index);
  const blank = places.filter((place) => given[place] === null).length;
  return (
    <Dialog title={said(section.title)} onClose={onClose}>
      <p>
        {blank === 0
          ? t("You have answered every question.")
          : plural(blank, "You have {n} question still to answer.", "You have {n} questions still to answer.")}{" "}
        {isLast ? t("You cannot come back after you hand in.") : t("You cannot come back after you end this section.")}
      </p>
      <ol className="overview">
        {places.map((place) => {
          const [isAnswered, isFlagged] = [given[place] !== null, flagged.includes(place)];
          const number = place - section.first + 1;
          return (
            <li key={place}>
              <button
                type="button"
                className={isAnswered ? "answered" : undefined}
                aria-label={nameOf(number, isAnswered, isFlagged)}
                onClick={() => {
                  onClose();
                  onGo(place);
                }}
              >
                {figure(number)}
                {isFlagged && <Icon name="flag" />}
              </button>
            </li>
          );
        })}
      </ol>
      <div className="buttons">
        <Button onClick={onClose}>{t("Keep working")}</Button>
        <Button look="main" onClick={onFinish}>
          {isLast ? t("Hand in") : t("End this section")}
        </Button>
      </div>
    </Dialog>
  );
}
