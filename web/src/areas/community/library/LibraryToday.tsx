import type { ReactElement } from "react";
import { useRemote } from "../../../device/data/useRemote";
import { useAnswer } from "../../../device/studyData";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Section } from "../../../ui/Screen";
import { interestName } from "../../courses/survey/interests";
import { SharedStackRow } from "./SharedStackRow";

export default function LibraryToday(): ReactElement | null {
  const interests = useAnswer("courseProgress", {}).survey?.interests ?? [];
  const today = useRemote("GET /api/v1/library-today", {
    query: { interests: interests.slice(0, 10).join(",") },
  }).value;
  if (!today || today.fromFriends.length + today.suggested.length === 0) return null;
  return (
    <Section
      title={t("Stacks to try")}
      tools={
        <ButtonLink to="/library" look="quiet">
          {t("Library")}
        </ButtonLink>
      }
    >
      <ul className="rows">
        {today.fromFriends.map((stack) => (
          <SharedStackRow
            key={stack.id}
            stack={stack}
            reason={stack.creator ? t("New from {name}", { name: stack.creator.name }) : t("New from a friend")}
          />
        ))}
        {today.suggested.map(({ stack, interest }) => (
          <SharedStackRow
            key={stack.id}
            stack={stack}
            reason={t("Because you like {interest}", { interest: interestName(interest) })}
          />
        ))}
      </ul>
    </Section>
  );
}
