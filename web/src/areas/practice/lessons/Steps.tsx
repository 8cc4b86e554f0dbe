import type { ReactElement } from "react";
import type { RichText } from "../../../rules/questions";
import { t } from "../../../text/words";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Rich } from "../questions/Rich";

export function Steps({ title, steps }: { title: string; steps: RichText[] }): ReactElement | null {
  if (steps.length === 0) return null;
  const placed = steps.map((step, place) => ({ step, place }));
  return (
    <div className="panel pile tight">
      <div className="spread unbroken">
        <strong>{title}</strong>
        <ReadAloud text={steps.map((step) => step.spoken).join("\n")} label={t("Read the steps aloud")} />
      </div>
      <ol className="topic-steps">
        {placed.map(({ step, place }) => (
          <li key={place}>
            <span className="typed">
              <Rich text={step} />
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
