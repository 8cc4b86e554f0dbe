import { type ReactElement, useState } from "react";
import { ask, edition } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { useCardRules } from "../../../rules/cards";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Missing } from "../../../ui/Missing";
import { isWholeStack, setInAddress } from "../stacks/studySet";
import { DrillScreen } from "./DrillScreen";
import { MatchScreen } from "./MatchScreen";
import { modes } from "./modes";
import sheet from "./modes.lazy.css";

/** With no stack's id, it is for the search in the address. */
export default function ModeScreen({ id, mode }: { id?: string; mode: string }): ReactElement {
  useSheet(sheet);
  useCell(edition);
  const rules = useCardRules();
  const [set] = useState(() => setInAddress(id));
  const stack = isWholeStack(set) ? ask("stack", { stack: set.stack }) : null;
  const found = modes.find((each) => each.id === mode);
  if (!found) return <Missing />;
  const title = `${found.name}: ${stack?.title ?? (set.search || t("All cards"))}`;
  if (found.id === "match")
    return <MatchScreen set={set} best={stack?.bestMatch ?? null} title={title} rules={rules} />;
  return <DrillScreen set={set} mode={found.id} title={title} rules={rules} />;
}
