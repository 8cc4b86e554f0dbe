import { type ReactElement, useState } from "react";
import { type Flag, sendFlag } from "../../../device/flags";
import type { Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/Toast";
import { isGenerated } from "./wording";

export const flagReasons: Record<Flag["reason"], string> = {
  wrongAnswer: t("The answer is wrong"),
  twoAnswers: t("More than one answer fits"),
  unclear: t("It is hard to understand"),
  unsuitable: t("It is not right for children"),
};

export function FlagQuestion({ question }: { question: Question }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  // Only a generated question can be made again from its flag.
  if (!question.ref || !isGenerated(question.ref)) return null;
  const { type, seed, difficulty, key } = question.ref;

  function send(reason: Flag["reason"]): void {
    const options = question.groups.flatMap((group) => group.options);
    const words = options.map(({ text, figure }) => text?.plain ?? figure?.description ?? "");
    sendFlag({ type, seed, difficulty, key, options: words, reason });
    setOpen(false);
    toast(t("Thank you. Whoever runs Swot will be told."));
  }

  return (
    <>
      <IconButton icon="warning" label={t("Flag this question as wrong")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("What is wrong with it?")} onClose={() => setOpen(false)}>
          <p className="soft">{t("Only the question is sent, not your name.")}</p>
          {(Object.keys(flagReasons) as Flag["reason"][]).map((reason) => (
            <Button key={reason} onClick={() => send(reason)}>
              {flagReasons[reason]}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
