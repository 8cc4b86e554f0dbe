import { type FormEvent, type ReactElement, useState } from "react";
import { useCardRules } from "../../../rules/cards";
import { t } from "../../../text/words";
import { TextField } from "../../../ui/Field";
import { Note } from "../../../ui/Note";
import { Compared } from "../marking/Compared";

interface Props {
  answer: string;
  language: string;
  isTurned: boolean;
  onTurn: () => void;
}

/** For a template that asks to have its answer typed. It is marked as the card turns, and the learner still rates it. */
export default function TypeIn({ answer, language, isTurned, onTurn }: Props): ReactElement | null {
  const rules = useCardRules();
  const [typed, setTyped] = useState("");

  function turn(event: FormEvent): void {
    event.preventDefault();
    onTurn();
  }

  if (!isTurned) {
    return (
      <form onSubmit={turn}>
        <TextField
          label={t("Type the answer")}
          lang={language || undefined}
          maxLength={500}
          autoFocus
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={typed}
          onChange={setTyped}
        />
      </form>
    );
  }
  if (!typed.trim()) return null;
  const difference = rules.call("compareTyped", { typed, answer, language }).result;
  return (
    <div role="status">
      {difference ? (
        <Compared difference={difference} language={language} />
      ) : (
        <Note tone="good">{t("You typed it right.")}</Note>
      )}
    </div>
  );
}
