import { type ReactElement, useState } from "react";
import type { ListedType } from "../../../rules/notes";
import { t } from "../../../text/words";
import { SelectField } from "../../../ui/Field";
import { Link } from "../../../ui/Link";
import { Switcher } from "../../../ui/Switcher";
import { typeName } from "../types/typeName";

interface Props {
  types: ListedType[];
  value: ListedType;
  onChange: (type: ListedType) => void;
}

const hints: Partial<Record<string, string>> = {
  bothWays: t("Makes two cards: one asks for the back, and one for the front."),
  gaps: t("Write a sentence, select a word and press “Make a gap”. Each gap becomes a card."),
  occlusion: t("Cover the labels of a diagram or a map, and learn what is under each."),
};

function isEveryday({ builtIn, kind }: ListedType): boolean {
  return Boolean(builtIn) && kind !== "occlusion";
}

/** The everyday kinds side by side. Masks and the learner's note types stay out of the way until they are asked for. */
export function KindOfCard({ types, value, onChange }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(!isEveryday(value));
  const offered = types.filter((type) => type.id === value.id || !type.borrowed);
  const choices = {
    label: t("Kind of card"),
    options: offered
      .filter((type) => showsAll || isEveryday(type))
      .map((type): [string, string] => [type.id, typeName(type)]),
    value: value.id,
    onChange: (id: string) => onChange(types.find((type) => type.id === id) ?? value),
  };
  const hint = hints[value.builtIn ?? (value.kind === "cloze" ? "gaps" : "")];
  return (
    <div className="pile tight">
      {showsAll ? <SelectField {...choices} /> : <Switcher {...choices} />}
      {hint && <p className="soft small">{hint}</p>}
      <p className="small">
        {showsAll ? (
          <Link to={value.builtIn ? "/note-types" : `/note-types/${value.id}`}>
            {value.builtIn ? t("Make a note type, with fields of your own") : t("Edit its fields and templates")}
          </Link>
        ) : (
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            {t("More kinds")}
          </button>
        )}
      </p>
    </div>
  );
}
