import type { ReactElement } from "react";
import AttemptScreen from "./AttemptScreen";
import StartPaperScreen from "./StartPaperScreen";

/** A paper's start, or with no paper named the one being sat. They load together, so the clock never waits for code. */
export default function PaperScreen({ paper }: { paper?: string }): ReactElement {
  return paper ? <StartPaperScreen paper={paper} /> : <AttemptScreen />;
}
