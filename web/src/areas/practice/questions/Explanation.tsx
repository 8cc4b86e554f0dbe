import type { ReactElement } from "react";
import type { Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Rich } from "./Rich";

export function Explanation({ question }: { question: Question }): ReactElement | null {
  const { explanation, tip } = question;
  if (!explanation.plain) return null;
  return (
    <div className="panel pile tight">
      <div className="spread unbroken">
        <strong>{t("Why")}</strong>
        <ReadAloud text={`${explanation.spoken}\n${tip?.spoken ?? ""}`} label={t("Read the explanation aloud")} />
      </div>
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
