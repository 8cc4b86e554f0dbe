import { type ReactElement, useState } from "react";
import { act } from "../../../device/studyData";
import type { CardFace } from "../../../rules/types";
import { t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { Note } from "../../../ui/Note";
import { Switcher } from "../../../ui/Switcher";
import { attempt } from "../../../ui/Toast";
import { chooseSwotLook, mayRunScripts, useSwotLook } from "./choices";

/** Chooses how every card of this one's note type is drawn. */
export default function LookButton({ face }: { face: CardFace }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const hasSwotLook = useSwotLook(face);
  if (face.occlusion) return null;
  return (
    <>
      <IconButton icon="brush" label={t("How this card looks")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("How this card looks")} onClose={() => setOpen(false)}>
          <Switcher
            label={t("Look|of a card")}
            options={[
              [false, t("The author’s look")],
              [true, t("Swot’s look")],
            ]}
            value={hasSwotLook}
            onChange={(isWanted) => chooseSwotLook(face, isWanted)}
          />
          <p className="soft small">
            {t("Swot’s look uses your own colours and font. This is for every card of this type, on this device.")}
          </p>
          {face.hasScripts && <Scripts face={face} />}
        </Dialog>
      )}
    </>
  );
}

function Scripts({ face }: { face: CardFace }): ReactElement {
  if (!mayRunScripts(face)) {
    return <Note>{t("This card has scripts. They stay off here, so some of its buttons may do nothing.")}</Note>;
  }
  return (
    <Tick
      label={t("Run this type’s scripts")}
      hint={t(
        "Only turn this on if you trust its author. Scripts cannot reach your account or other types of card, but one that was written to do harm might find a way to tell its author what is on these cards.",
      )}
      value={face.runsScripts}
      onChange={(runsScripts) => attempt(() => act("editNoteType", { type: face.type, fields: { runsScripts } }))}
    />
  );
}
