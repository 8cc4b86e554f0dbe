import type { ReactElement, ReactNode } from "react";
import { t } from "../../../../text/words";
import { Icon } from "../../../../ui/Icon";
import { StudyFrame } from "../../../../ui/StudyFrame";
import type { LiveQuiz } from "../classData";

export interface QuizProps {
  id: string;
  quiz: LiveQuiz;
  reload: () => Promise<void>;
  isCutOff: boolean;
}

export function QuizFrame({
  quiz,
  isCutOff,
  children,
}: Pick<QuizProps, "quiz" | "isCutOff"> & { children: ReactNode }): ReactElement {
  return (
    <StudyFrame
      title={quiz.title}
      leaveTo={quiz.isTutor ? `/classes/${quiz.classId}` : "/"}
      done={quiz.phase === "gathering" ? 0 : quiz.place + 1}
      total={quiz.total}
    >
      <div role="status">
        {isCutOff && (
          <p className="quiet-line">
            <Icon name="offline" /> {t("No connection. The quiz picks up again as soon as there is one.")}
          </p>
        )}
      </div>
      {children}
    </StudyFrame>
  );
}
