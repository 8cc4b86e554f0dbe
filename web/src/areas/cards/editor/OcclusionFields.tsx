import { type ReactElement, useState } from "react";
import { useCardRules } from "../../../rules/cards";
import { messageOf, Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";
import { FileButton } from "../../../ui/FileButton";
import { Note } from "../../../ui/Note";
import { MaskEditor } from "../occlusion/MaskEditor";
import { flattened, parse } from "../sides/markup";
import { attach } from "./attach";

/** The places of the two fields that are drawn, and not typed. */
export const [masksField, pictureField] = [0, 1];

interface Props {
  fields: string[];
  onChange: (field: number, markup: string) => void;
}

export function OcclusionFields({ fields, onChange }: Props): ReactElement {
  const rules = useCardRules();
  const [problem, setProblem] = useState("");
  const parts = flattened(parse(fields[pictureField] ?? ""));
  const [image] = parts.flatMap((part) => (typeof part !== "string" && part.tag === "img" ? part.id : []));

  async function choose(file: File): Promise<void> {
    try {
      const part = await attach(file, rules);
      if (typeof part === "string" || part.tag !== "img") throw new Refusal("notMedia", t("This is not a picture."));
      onChange(pictureField, `<img src="${part.id}" alt="">` as const);
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <div className="pile">
      {image && (
        <MaskEditor image={image} field={fields[masksField] ?? ""} onChange={(masks) => onChange(masksField, masks)} />
      )}
      <FileButton
        label={image ? t("Change the picture") : t("Choose a picture")}
        icon="picture"
        accept="image/*"
        onChoose={choose}
      />
      {problem && <Note tone="bad">{problem}</Note>}
    </div>
  );
}
