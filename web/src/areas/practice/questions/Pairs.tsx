import { type ReactElement, useId, useRef, useState } from "react";
import type { Given, Option, Question } from "../../../rules/questions";
import { joined, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { useKeys } from "../../../ui/useKeys";
import { OptionContent } from "./Rich";
import { isRightOption, letterAt, spokenOption } from "./wording";

interface Props {
  question: Question;
  given: Given | null;
  onChange?: (given: Given) => void;
  isMarked: boolean;
}

/** Later letters move about a paper. */
const mostKeyed = 12;

/** A matching question. Each item has a space beside it, and a match goes into the space that is chosen. */
export function Pairs({ question, given, onChange, isMarked }: Props): ReactElement {
  const name = useId();
  const list = useRef<HTMLFieldSetElement>(null);
  const matches = question.groups[0]?.options ?? [];
  const items = question.groups.map(({ label }, place) => ({
    label,
    place,
    match: matches.find(({ value }) => Array.isArray(given) && given[place]?.includes(value)),
  }));
  const [current, setCurrent] = useState(() => items.find(({ match }) => !match)?.place ?? 0);
  const [news, setNews] = useState("");

  /** Several items may share a match, so one is never used up. Choosing it again takes it back. */
  function pair(match: Option): void {
    const item = items[current];
    if (!item) return;
    const isUndone = item.match === match;
    const chosen = items.map((each) => (each !== item ? each.match : isUndone ? undefined : match));
    onChange?.(chosen.map((each) => (each ? [each.value] : [])));
    const next = isUndone
      ? undefined
      : [...items.slice(current), ...items].find(({ place }) => chosen[place] === undefined);
    const said = spokenOption(item.label);
    setNews(
      joined(
        isUndone
          ? t("{item} has no match.", { item: said })
          : t("{item} goes with {match}.", { item: said, match: spokenOption(match) }),
        next && t("Next: {title}", { title: spokenOption(next.label) }),
      ),
    );
    setCurrent(next?.place ?? current);
    const input = list.current?.querySelectorAll("input")[next?.place ?? current];
    input?.scrollIntoView({ block: "nearest" });
    // Once every pair is made, Enter must check the answer and not press this match again.
    if (!next && !isUndone) input?.focus({ preventScroll: true });
  }

  const keys = [
    ...items.slice(0, 9).map(({ place }) => [place + 1, () => setCurrent(place)]),
    ...matches.slice(0, mostKeyed).map((match, place) => [letterAt(place).toLowerCase(), () => pair(match)]),
  ];
  useKeys(onChange ? Object.fromEntries(keys) : {});

  const spare = matches.filter(({ value }) => !items.some(({ place }) => isRightOption(question, place, value)));
  return (
    <div className="pile">
      {onChange && <p className="soft small">{t("Fill each space. Tap a pair to change it.")}</p>}
      <fieldset ref={list} className="choices pairs" aria-label={t("Pairs")}>
        {items.map(({ label, place, match }) => {
          const right = isMarked ? matches.find(({ value }) => isRightOption(question, place, value)) : undefined;
          const isRight = match ? isRightOption(question, place, match.value) : false;
          const mark = isMarked && match ? (isRight ? "right" : "wrong") : undefined;
          return (
            <label key={place} className="choice" data-mark={mark}>
              <input
                type="radio"
                name={name}
                checked={onChange !== undefined && place === current}
                disabled={!onChange}
                onChange={() => setCurrent(place)}
              />
              <span className="grow typed" dir="auto">
                {label && <OptionContent option={label} />}
              </span>{" "}
              <Icon name={mark === "right" ? "tick" : mark ? "close" : "forward"} />
              <span className="space typed" dir="auto" data-filled={match || right ? "" : undefined}>
                {match && <OptionContent option={match} />}
                {mark && <span className="unseen"> {isRight ? t("(right)") : t("(wrong)")} </span>}
                {right && !isRight && (
                  <span className="good-text block">
                    <Icon name="tick" />
                    <span className="unseen">{t("Right:|before an answer")}</span> <OptionContent option={right} />
                  </span>
                )}
                {!match && !right && <span className="unseen">{t("(no match yet)")}</span>}
              </span>
            </label>
          );
        })}
      </fieldset>
      {onChange && (
        <fieldset className={items.length > 4 ? "matches stays" : "matches"} aria-label={t("Matches")}>
          {matches.map((match, place) => (
            <button
              key={match.value}
              type="button"
              className="choice"
              aria-pressed={items[current]?.match === match}
              data-used={items.some((item) => item.match === match) ? "" : undefined}
              onClick={() => pair(match)}
            >
              <span className="letter">{letterAt(place)}</span>{" "}
              <span className="grow typed" dir="auto">
                <OptionContent option={match} />
              </span>
            </button>
          ))}
        </fieldset>
      )}
      {isMarked && spare.length > 0 && (
        <p className="soft small">
          {t("Not needed: {matches}", {
            matches: joined(...spare.map((each) => each.text?.plain ?? spokenOption(each))),
          })}
        </p>
      )}
      <p className="unseen" role="status">
        {news}
      </p>
    </div>
  );
}
