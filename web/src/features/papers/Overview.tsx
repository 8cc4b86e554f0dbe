import type { ReactElement } from "react";
import { count, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Sheet } from "./Sitting";

interface Props {
  sheet: Sheet;
  onGo: (place: number) => void;
  onFinish: () => void;
  onClose: () => void;
}

/** Every question of the section at a glance, and the way to hand it in. */
export function Overview({ sheet, onGo, onFinish, onClose }: Props): ReactElement {
  const { section, given, flagged, isLastSection: isLast } = sheet;
  const places = Array.from({ length: section.count }, (_, index) => section.first + index);
  const blank = places.filter((place) => given[place] === null).length;
  return (
    <Dialog title={section.title} onClose={onClose}>
      <p>
        {blank === 0 ? t("You have answered every question.") : `You have ${count(blank, "question")} still to answer.`}{" "}
        You cannot come back after you {isLast ? "hand in" : "end this section"}.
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
                aria-label={`Question ${number}, ${isAnswered ? "answered" : "not answered"}${isFlagged ? ", flagged" : ""}`}
                onClick={() => {
                  onClose();
                  onGo(place);
                }}
              >
                {number}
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
