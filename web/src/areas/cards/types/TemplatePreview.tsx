import { type ReactElement, useMemo } from "react";
import { ask, edition } from "../../../device/studyData";
import type { TypeDraft } from "../../../rules/notes";
import { messageOf } from "../../../text/refusal";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Note } from "../../../ui/Note";
import { Section } from "../../../ui/Screen";
import { useSettled } from "../../../ui/useSettled";
import { FramedFace } from "../frame/lazyParts";
import { CardSide } from "../sides/CardSide";

interface Props {
  type: string;
  changes: Partial<TypeDraft>;
  place: number;
}

const sideNames = { front: t("Front|of a card"), back: t("Back|of a card") };

/** One of the type's cards, as it would be once the changes were saved. */
export function TemplatePreview({ type, changes, place }: Props): ReactElement {
  const [fields, version] = [useSettled(changes), useCell(edition)];
  const preview = useMemo(() => {
    try {
      return ask("previewTemplate", { type, fields, template: place });
    } catch (error) {
      return messageOf(error);
    }
  }, [type, fields, place, version]);
  if (typeof preview === "string") return <Note>{preview}</Note>;
  return (
    <Section title={t("Preview")}>
      {(["front", "back"] as const).map((side) => (
        <div key={side} className="panel pile tight">
          <h3 className="soft small">{sideNames[side]}</h3>
          {preview.face ? (
            <FramedFace face={preview.face} isBack={side === "back"} />
          ) : (
            <CardSide text={preview.text[side]} rich={preview.text.rich} className="large" />
          )}
        </div>
      ))}
      {preview.answer && <p className="soft small">{t("The answer is in “{field}”.", { field: preview.answer })}</p>}
      {preview.unknown[0] && (
        <Note>{t("“{name}” is not a field. Check its spelling.", { name: preview.unknown[0] })}</Note>
      )}
    </Section>
  );
}
