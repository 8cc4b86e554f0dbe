import type { ReactElement } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { dateAndTime } from "../../../text/formats";
import { said } from "../../../text/said";
import { joined, t } from "../../../text/words";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { codeOf, printedPapers } from "./printed";

export function PrintedPapers(): ReactElement | null {
  const papers = useFetched(printedPapers).value;
  if (!papers?.length) return null;
  return (
    <Section title={t("Printed papers to key in")}>
      <ul className="rows">
        {papers.map(({ name, at, attempt }) => (
          <Row
            key={name}
            to={`/printed/${name}`}
            cover={<Cover icon="print" tint={5} />}
            title={said(attempt.title)}
            detail={joined(t("Paper {code}", { code: codeOf(name) }), dateAndTime(at))}
          />
        ))}
      </ul>
    </Section>
  );
}
