import type { ReactElement } from "react";
import type { Given, Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Rich } from "./Rich";
import { Slips } from "./Slips";
import { Working } from "./Working";

/** With `given`, it also says how that answer comes about.  */
export function Explanation({ question, given }: { question: Question; given?: Given | null }): ReactElement | null {
  const { explanation, tip } = question;
  if (!explanation.plain) return null;
  return (
    <div className="panel pile tight">
      <div className="spread unbroken">
        <strong>{t("Why")}</strong>
        <ReadAloud text={`${explanation.spoken}\n${tip?.spoken ?? ""}`} label={t("Read the explanation aloud")} />
      </div>
      <Slips question={question} given={given} />
      {question.working && <Working frames={question.working} />}
      <p className="typed">
        <Rich text={explanation} />
      </p>
      {tip && (
        <p className="sample">
          <strong>{t("Tip:")} </strong>
          <Rich text={tip} />
        </p>
      )}
    </div>
  );
}
