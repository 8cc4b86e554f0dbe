import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Screen, Section } from "../../../ui/Screen";
import { wayBack } from "../stacks/wayBack";
import { StarterCards } from "./StarterCards";
import { useStarters, useWordStacks } from "./useStarters";

export default function StartersScreen(): ReactElement {
  return (
    <Screen title={t("Starter stacks")} back={wayBack()}>
      <p className="soft">{t("These are model-written: an AI model made them. Your copy is yours to change.")}</p>
      <StarterCards starters={useStarters()} Heading="h2" />
      <Section title={t("A thousand words for the 11+")}>
        <StarterCards starters={useWordStacks()} />
      </Section>
    </Screen>
  );
}
