import type { ReactElement } from "react";
import { useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { useCardRules } from "../../../rules/cards";
import { Missing } from "../../../ui/Missing";
import { DrillScreen } from "./DrillScreen";
import { MatchScreen } from "./MatchScreen";
import { modes } from "./modes";
import sheet from "./modes.lazy.css";

export default function ModeScreen({ id, mode }: { id: string; mode: string }): ReactElement {
  useSheet(sheet);
  const rules = useCardRules();
  const stack = useAnswer("stack", { stack: id });
  const found = modes.find((each) => each.id === mode);
  if (!found) return <Missing />;
  const title = `${found.name}: ${stack.title}`;
  if (found.id === "match") return <MatchScreen stack={stack} title={title} rules={rules} />;
  return <DrillScreen stack={id} mode={found.id} title={title} rules={rules} />;
}
