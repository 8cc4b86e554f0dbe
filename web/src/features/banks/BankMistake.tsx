import { type ReactElement, useCallback, useMemo } from "react";
import { newSeed } from "../../rules/module";
import { useBank } from "../../rules/practice";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Loading } from "../../ui/Loading";
import { useFetched } from "../../ui/useFetched";
import type { RetryProps } from "../practice/MistakesScreen";
import { TryQuestion } from "../questions/TryQuestion";
import { openPublished } from "./published";

/** A published bank's question that has come back as a mistake. */
export function BankMistake({ question: ref, onFirstTry, onNext }: RetryProps): ReactElement {
  const rules = useBank();
  const id = ref.type.split(":")[1] ?? "";
  const { value: bank, problem } = useFetched(useCallback(() => openPublished(id), [id]));
  const question = useMemo(() => {
    const found = bank?.questions.find((each) => each.id === ref.key);
    return found && rules.call("bankQuestion", { ...found, bank: id, seed: newSeed() }).result;
  }, [rules, bank, id, ref.key]);
  if (!bank && !problem) return <Loading />;
  if (!question) {
    // A question that has gone counts as right, and so leaves in time. One that is only out of reach waits.
    const passOver = (): void => {
      onFirstTry(problem?.code !== "offline");
      onNext();
    };
    return (
      <Empty icon="help" title="This question is not here" text="It has been taken out, or it is not on this device.">
        <Button look="main" onClick={passOver}>
          Skip it
        </Button>
      </Empty>
    );
  }
  return (
    <TryQuestion
      question={question}
      isRight={(given) => rules.call("mark", { answer: question.answer, given }).result}
      onFirstTry={(_, right) => onFirstTry(right)}
      onNext={onNext}
    />
  );
}
