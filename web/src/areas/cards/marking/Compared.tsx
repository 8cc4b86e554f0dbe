import { createElement, type ReactElement } from "react";
import type { Difference } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useKeys } from "../../../ui/useKeys";

interface Props {
  difference: Difference;
  /** The words before the answer that was typed. */
  label?: string;
  language?: string;
}

/** An answer above its key, with what differs marked in each. */
export function Compared({ difference, label = t("You wrote"), language }: Props): ReactElement {
  const line = (runs: Difference["key"]): ReactElement =>
    createElement(
      "dd",
      { dir: "auto", lang: language || undefined },
      ...runs.map(({ text, differs }) => (differs ? createElement("mark", null, text) : text)),
    );
  return (
    <dl className="panel compared">
      <dt className="soft small">{label}</dt>
      {line(difference.given)}
      <dt className="soft small">{t("The answer")}</dt>
      {line(difference.key)}
    </dl>
  );
}

/** Enter does nothing here, so that a second tap of it cannot settle the matter unread. */
export function JudgeButtons({ onJudge }: { onJudge: (isRight: boolean) => void }): ReactElement {
  const [no, yes] = [false, true].map((isRight) => () => onJudge(isRight));
  useKeys({ 1: no, 2: yes });
  return (
    <div className="study-actions buttons">
      <Button look="bad" icon="close" aria-keyshortcuts="1" onClick={no}>
        {t("I was wrong")}
      </Button>
      <Button look="good" icon="tick" aria-keyshortcuts="2" onClick={yes}>
        {t("I was right")}
      </Button>
    </div>
  );
}
