import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { StudyFrame } from "../../../ui/StudyFrame";

/** In place of a mode that none of the stack's cards suits. */
export function Unsuited({ stack, title, children }: { stack: string; title: string; children: string }): ReactElement {
  return (
    <StudyFrame title={title} leaveTo={`/stacks/${stack}`} done={0} total={0}>
      <Empty icon="cards" title={t("Nothing to ask")} text={children}>
        <ButtonLink to={`/stacks/${stack}`}>{t("Back to the stack")}</ButtonLink>
      </Empty>
    </StudyFrame>
  );
}
