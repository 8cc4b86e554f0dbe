import type { ReactElement } from "react";
import type { Question } from "../../rules/questions";
import { ReadAloud } from "../../ui/ReadAloud";
import { Rich } from "./Rich";

export function Explanation({ question }: { question: Question }): ReactElement | null {
  const { explanation, tip } = question;
  if (!explanation.plain) return null;
  return (
    <div className="panel pile tight">
      <div className="spread unbroken">
        <strong>Why</strong>
        <ReadAloud text={`${explanation.spoken}\n${tip?.spoken ?? ""}`} label="Read the explanation aloud" />
      </div>
      <p className="typed">
        <Rich text={explanation} />
      </p>
      {tip && (
        <p className="sample">
          <strong>Tip: </strong>
          <Rich text={tip} />
        </p>
      )}
    </div>
  );
}
