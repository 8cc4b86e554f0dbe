import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { StudyFrame } from "../../../ui/StudyFrame";
import { homeOf, isWholeStack, type StudySet } from "../stacks/studySet";

/** In place of a mode that none of the cards suits. */
export function Unsuited({ set, title, children }: { set: StudySet; title: string; children: string }): ReactElement {
  return (
    <StudyFrame title={title} leaveTo={homeOf(set)} done={0} total={0}>
      <Empty icon="cards" title={t("Nothing to ask")} text={children}>
        <WayBack set={set} />
      </Empty>
    </StudyFrame>
  );
}

export function WayBack({ set }: { set: StudySet }): ReactElement {
  return (
    <ButtonLink to={homeOf(set)}>{isWholeStack(set) ? t("Back to the stack") : t("Back to the cards")}</ButtonLink>
  );
}
