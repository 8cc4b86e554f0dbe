import { type ReactElement, useState } from "react";
import { useBank } from "../../../rules/practice";
import type { Question } from "../../../rules/questions";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { askPupil } from "./pupil";

/** The topic's lesson, if the rules think that it is wanted. It leads back here. */
export function LessonOffer({ topic }: { topic: string }): ReactElement | null {
  const bank = useBank([]);
  // It is asked once, so that an answer moves nothing on the screen.
  const [offer] = useState(() => askPupil(bank, "lessonOffer", { topic }));
  if (!offer) return null;
  const link = <Link to={`/lessons/${topic}?then=${encodeURIComponent(location.pathname)}`} />;
  return (
    <Note>
      {offer === "fresh"
        ? rich("New to you? <link>See the lesson</link> first.", { link })
        : rich("This one is tricky. <link>Go over the lesson</link>, and then carry on.", { link })}
    </Note>
  );
}

/** What follows the explanation of a question that was missed. */
export function AfterMiss({
  question: { ref, word },
  offersLesson = true,
}: {
  question: Question;
  offersLesson?: boolean;
}): ReactElement {
  return (
    <>
      {word && (
        <p className="soft small">{t("“{word}” is now among your cards, in Words I missed.", { word: word.word })}</p>
      )}
      {offersLesson && <LessonOffer topic={ref.type} />}
    </>
  );
}
