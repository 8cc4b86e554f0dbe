import type { ReactElement } from "react";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Note } from "../../../ui/Note";
import { Onward } from "../../../ui/Onward";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";

interface Props {
  marks: boolean[];
  helped: number;
  topic?: string;
  part?: "plan" | "placement";
  onMore: () => void;
}

/** After a poor round it offers the topic's lesson, and the main button goes over what was missed. */
export function QuizEnd({ marks, helped, topic, part, onMore }: Props): ReactElement {
  const [score, total] = [marks.filter(Boolean).length, marks.length];
  if (part === "placement") {
    const text = t("That helps Swot to choose the right questions for you. It is fine not to have known them all.");
    return <Ending title={t("Thank you!")} text={text} main={<Onward />} />;
  }
  if (total === 0) return <Ending title={t("That is done for today")} main={<Onward />} />;
  const praise = praiseFor(score, total);
  const isPoor = praise === "poor";
  const lesson = isPoor && topic && <ButtonLink to={`/lessons/${topic}`}>{t("Go over the lesson")}</ButtonLink>;
  const more = (
    <Button look={isPoor ? "plain" : "main"} onClick={onMore}>
      {t("Keep going")}
    </Button>
  );
  const retry = (
    <ButtonLink to="/mistakes" look="main">
      {t("Go over the ones I missed")}
    </ButtonLink>
  );
  const others = (
    <>
      <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
      {lesson}
      {isPoor ? more : <ButtonLink to="/progress">{t("See my progress")}</ButtonLink>}
    </>
  );
  return (
    <Ending
      title={t("{score} out of {total} right first time", { score, total })}
      text={helped > 0 ? plural(helped, "{n} was with a hint.", "{n} were with a hint.") : undefined}
      praise={praise}
      details={score < total && <Note>{t("What you missed will come back in Today, to try again.")}</Note>}
      others={part ? lesson : others}
      main={part ? <Onward /> : isPoor ? retry : more}
    />
  );
}
