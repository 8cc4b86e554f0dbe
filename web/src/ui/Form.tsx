import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { messageOf } from "../text/refusal";
import { Button } from "./Button";
import { Note } from "./Note";

interface Props {
  /** The words on the main button. */
  action: string;
  /** If this throws, the reason is shown and what was typed stays. */
  onSubmit: () => void | Promise<void>;
  /** Buttons before the main one. */
  others?: ReactNode;
  disabled?: boolean;
  children: ReactNode;
}

export function Form({ action, onSubmit, others, disabled, children }: Props): ReactElement {
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setProblem("");
    setBusy(true);
    try {
      await onSubmit();
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <form className="pile roomy" noValidate onSubmit={submit}>
      {children}
      {problem && <Note tone="bad">{problem}</Note>}
      <div className="buttons">
        {others}
        <Button type="submit" look="main" aria-busy={isBusy} disabled={disabled}>
          {action}
        </Button>
      </div>
    </form>
  );
}
