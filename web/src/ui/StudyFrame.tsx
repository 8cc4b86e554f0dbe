import type { ReactElement, ReactNode } from "react";
import { t } from "../text/words";
import { IconLink } from "./Button";
import { Meter } from "./Meter";
import { Title } from "./Screen";

interface Props {
  title: string;
  leaveTo: string;
  done: number;
  total: number;
  children: ReactNode;
}

/** The frame round a run of questions or pages: a way out, and how far along one is. */
export function StudyFrame({ title, leaveTo, done, total, children }: Props): ReactElement {
  return (
    <div className="study">
      <div className="study-bar">
        <IconLink to={leaveTo} icon="close" label={t("Leave")} />
        {total > 0 && (
          <>
            <Meter value={done} max={total} label={t("Progress")} />
            <span className="tally">{t("{done} / {total}", { done, total })}</span>
          </>
        )}
      </div>
      <Title text={title} isHidden />
      {children}
    </div>
  );
}
