import type { ReactElement } from "react";
import { count, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import type { Classroom } from "./classData";

const mostShown = 3;

/** The classes that a tutor teaches. */
export function ClassesToday({
  taught,
}: {
  taught: Pick<Classroom, "id" | "name" | "pupilCount">[];
}): ReactElement | null {
  if (taught.length === 0) return null;
  return (
    <Section title={t("Your classes")} tools={taught.length > mostShown && <Link to="/classes">{t("See all")}</Link>}>
      <ul className="rows">
        {taught.slice(0, mostShown).map(({ id, name, pupilCount }) => (
          <Row
            key={id}
            to={`/classes/${id}`}
            cover={<Cover icon="school" tint={1} />}
            title={name}
            detail={count(pupilCount ?? 0, "pupil")}
          />
        ))}
      </ul>
    </Section>
  );
}
