import { type ReactElement, useState } from "react";
import { useSheet } from "../../../device/useSheet";
import { type Attempt, useBank } from "../../../rules/practice";
import type { Question } from "../../../rules/questions";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { Paragraphs, Prompt } from "../questions/Prompt";
import { OptionContent, Rich } from "../questions/Rich";
import { describe, letterOf } from "../questions/wording";
import { choiceInAddress, paperSettings } from "./paperSettings";
import printout from "./printout.lazy.css";
import { paperLength } from "./wording";

type Numbered = Question & { number: number; letters: string[][] };
type Section = Attempt["sections"][number] & { questions: Numbered[] };

/** The paper, then its answer sheet, then its marking key, each starting on a new sheet. */
export default function PrintScreen({ paper }: { paper: string }): ReactElement {
  useSheet(printout);
  const bank = useBank();
  const [{ title, seed, sections }] = useState(() => {
    const choice = choiceInAddress(paper);
    const attempt = bank.call("newAttempt", { ...choice, extraPercent: paperSettings().extraPercent }).result;
    const all = attempt.questions.map((ref, index): Numbered => {
      const question = bank.call("question", { ref }).result;
      const letters = question.groups.map(({ options }, group) =>
        options.map((_, place) => letterOf(question, group, place)),
      );
      return { ...question, number: index + 1, letters };
    });
    const parts = attempt.sections.map(
      (each): Section => ({
        ...each,
        title: said(each.title),
        questions: all.slice(each.first, each.first + each.count),
      }),
    );
    return { title: said(attempt.title), seed: choice.seed, sections: parts };
  });
  const all = sections.flatMap((section) => section.questions);
  const heading = (part: string): ReactElement => (
    <h2>
      {part === title ? title : t("{title}: {part}", { title, part })}{" "}
      <span className="soft small">{t("(paper {number})", { number: String(seed) })}</span>
    </h2>
  );

  return (
    <Screen title={t("Print a paper")} back={{ to: `/papers/${paper}`, label: title }}>
      <div className="pile not-printed">
        <p>{t("The answer sheet and the marking key come after the questions. Keep the key to yourself!")}</p>
        <Button look="main" icon="print" onClick={() => print()}>
          {t("Print")}
        </Button>
      </div>
      <div className="printout" data-scheme="white">
        {sections.map((section) => (
          <section key={section.title} className="sheet-of-paper">
            {heading(section.title)}
            <p>
              {t("{length}. Mark your answers on the answer sheet.", {
                length: paperLength(section.count, Math.round(section.seconds / 60)),
              })}
            </p>
            {section.questions.map((question, index) => (
              <Printed
                key={question.number}
                question={question}
                isFirstOfPassage={question.passage?.title !== section.questions[index - 1]?.passage?.title}
              />
            ))}
          </section>
        ))}
        <section className="sheet-of-paper">
          {heading(t("answer sheet"))}
          <p>{t("Name: ______________________")}</p>
          <p>{t("Draw a firm pencil line through the box of each answer.")}</p>
          <ol className="answer-sheet">
            {all.map(({ number, letters }) => (
              <li key={number}>
                <strong>{number}</strong>
                {letters.flat().map((letter) => (
                  <span key={letter}>{letter}</span>
                ))}
              </li>
            ))}
          </ol>
        </section>
        <section className="sheet-of-paper">
          {heading(t("marking key"))}
          <ol className="marking-key">
            {all.map((question) => (
              <li key={question.number}>
                <strong>
                  {question.number}. {describe(question, question.right)}
                </strong>{" "}
                <Rich text={question.explanation} />
              </li>
            ))}
          </ol>
        </section>
      </div>
    </Screen>
  );
}

function Printed({ question, isFirstOfPassage }: { question: Numbered; isFirstOfPassage: boolean }): ReactElement {
  return (
    <>
      {question.passage && isFirstOfPassage && (
        <div className="pile">
          <h3>{t("{title} (model-written)", { title: question.passage.title })}</h3>
          <Paragraphs paragraphs={question.passage.paragraphs} />
        </div>
      )}
      <div className="printed-question">
        <strong>{question.number}</strong>
        <div className="pile tight grow">
          <Prompt question={question} />
          {question.groups.map(({ options }, group) => (
            <ul key={question.letters[group]?.join()} className="printed-options">
              {options.map((option, place) => (
                <li key={option.value}>
                  <strong>{question.letters[group]?.[place]}</strong> <OptionContent option={option} />
                </li>
              ))}
            </ul>
          ))}
        </div>
      </div>
    </>
  );
}
