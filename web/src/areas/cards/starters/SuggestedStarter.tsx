import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Section } from "../../../ui/Screen";
import { StarterCards } from "./StarterCards";
import { useStarters } from "./useStarters";

/** The starter that best suits the survey, of those not yet added. */
export default function SuggestedStarter(): ReactElement | null {
  const suited = useStarters().find(({ reason, copy }) => reason && !copy);
  if (!suited) return null;
  return (
    <Section title={t("A stack for you")}>
      <StarterCards starters={[suited]} />
    </Section>
  );
}
