import { type ReactElement, useCallback, useMemo } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { newSeed } from "../../../rules/module";
import { useBank } from "../../../rules/practice";
import { Loading } from "../../../ui/Loading";
import type { RetryProps } from "../practice/WrittenMistake";
import { WrittenMistake } from "../practice/WrittenMistake";
import { openPublished } from "./published";

/** A published bank's question that has come back as a mistake. */
export function BankMistake({ question: ref, ...steps }: RetryProps): ReactElement {
  const rules = useBank([]);
  const id = ref.type.split(":")[1] ?? "";
  const { value: bank, problem } = useFetched(useCallback(() => openPublished(id), [id]));
  const question = useMemo(() => {
    const found = bank?.questions.find((each) => each.id === ref.key);
    return found && rules.call("bankQuestion", { ...found, bank: id, seed: newSeed() }).result;
  }, [rules, bank, id, ref.key]);
  if (!bank && !problem) return <Loading />;
  return (
    <WrittenMistake
      {...steps}
      question={question}
      isGone={problem?.code !== "offline"}
      mark={(asked) => rules.call("mark", asked).result}
    />
  );
}
