import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Section } from "../../../ui/Screen";
import type { Person } from "../people/Avatar";
import { PersonRow } from "../people/Avatar";
import { TieButtons } from "./TieButtons";

export function Requests({ people = [], tie }: { people?: Person[]; tie: "asking" | "asked" }): ReactElement | null {
  if (people.length === 0) return null;
  return (
    <Section title={tie === "asking" ? t("Asking to be your friend") : t("Waiting for an answer")}>
      {tie === "asking" && <p className="soft">{t("Only say yes to people you know.")}</p>}
      <ul className="rows">
        {people.map((person) => (
          <PersonRow key={person.id} person={person} isPlain={tie === "asked"}>
            <TieButtons person={person} tie={tie} />
          </PersonRow>
        ))}
      </ul>
    </Section>
  );
}
