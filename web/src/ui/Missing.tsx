import type { ReactElement } from "react";
import { t } from "../text/words";
import { ButtonLink } from "./Button";
import { Empty } from "./Empty";
import { Screen } from "./Screen";

export function Missing({ message = t("There is no page at this address.") }: { message?: string }): ReactElement {
  return (
    <Screen title={t("Not found")}>
      <Empty icon="search" title={t("Nothing here")} text={message}>
        <ButtonLink to="/" look="main">
          {t("Go to Today")}
        </ButtonLink>
      </Empty>
    </Screen>
  );
}
