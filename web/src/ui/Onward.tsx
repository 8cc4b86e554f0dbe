import type { ReactElement } from "react";
import { t } from "../text/words";
import { Button, ButtonLink } from "./Button";
import { carryOn, nextStop } from "./run";

/** The main button at the end of a task. */
export function Onward(): ReactElement {
  const next = nextStop();
  return next ? (
    <Button look="main" onClick={() => carryOn(true)}>
      {t("Next: {title}", { title: next.title })}
    </Button>
  ) : (
    <ButtonLink to="/" look="main">
      {t("Back to Today")}
    </ButtonLink>
  );
}
