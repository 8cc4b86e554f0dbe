import type { ReactElement } from "react";
import type { SectionScore } from "../../../rules/types";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Meter } from "../../../ui/Meter";
import { Section } from "../../../ui/Screen";

export function SectionScores({ sections }: { sections: SectionScore[] }): ReactElement | null {
  if (sections.length < 2) return null;
  const placed = sections.map((section, place) => ({ ...section, place }));
  return (
    <Section title={t("Each section")}>
      <ul className="panel pile">
        {placed.map(({ place, title, score, total }) => (
          <li key={place} className="pile tight">
            <div className="spread">
              <strong>{said(title)}</strong>
              <span>{t("{score} out of {total}", { score, total })}</span>
            </div>
            <Meter value={score} max={total} label={said(title)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
