import type { ReactElement } from "react";
import type { Attempt } from "../../rules/practice";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";

interface Props {
  attempt: Attempt;
  section: Attempt["sections"][number];
  onGo: (place: number) => void;
  onFinish: () => void;
  onClose: () => void;
}

/** Every question of the section at a glance, and the way to hand it in. */
export function Overview({ attempt, section, onGo, onFinish, onClose }: Props): ReactElement {
  const places = Array.from({ length: section.count }, (_, index) => section.first + index);
  const blank = places.filter((place) => attempt.given[place] === null).length;
  const isLast = attempt.section === attempt.sections.length - 1;
  return (
    <Dialog title={section.title} onClose={onClose}>
      <p>
        {blank === 0 ? "You have answered every question." : `You have ${count(blank, "question")} still to answer.`}{" "}
        You cannot come back after you {isLast ? "hand in" : "end this section"}.
      </p>
      <ol className="overview">
        {places.map((place) => {
          const [isAnswered, isFlagged] = [attempt.given[place] !== null, attempt.flagged.includes(place)];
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
        <Button onClick={onClose}>Keep working</Button>
        <Button look="main" onClick={onFinish}>
          {isLast ? "Hand in" : "End this section"}
        </Button>
      </div>
    </Dialog>
  );
}
