import type { ReactElement } from "react";
import type { LessonIdea } from "../../../rules/types";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { ReadAloud } from "../../../ui/ReadAloud";
import { useKeys } from "../../../ui/useKeys";
import { useLostFocus } from "../../../ui/useLostFocus";
import { Picture, Rich } from "../questions/Rich";

export function Idea({ title, idea, onNext }: { title: string; idea: LessonIdea; onNext: () => void }): ReactElement {
  const heading = useLostFocus<HTMLHeadingElement>(title);
  const spoken = [title, ...idea.parts.flatMap(({ text }) => text?.spoken ?? []), idea.rule.spoken];
  useKeys({ enter: onNext });
  return (
    <>
      <div className="pile grow topic-idea">
        <div className="spread unbroken">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <ReadAloud text={spoken.join("\n")} label={t("Read the lesson aloud")} />
        </div>
        {idea.parts.map(({ text, picture }) =>
          picture ? (
            <div key={picture.description} className="figure">
              <Picture figure={picture} />
            </div>
          ) : (
            text && (
              <p key={text.plain} className="typed">
                <Rich text={text} />
              </p>
            )
          ),
        )}
        <p className="sample">
          <strong>{t("Remember:")} </strong>
          <Rich text={idea.rule} />
        </p>
        <p className="soft small">{t("Model-written")}</p>
      </div>
      <div className="study-actions buttons">
        <Button look="main" onClick={onNext}>
          {t("See an example")}
        </Button>
      </div>
    </>
  );
}
