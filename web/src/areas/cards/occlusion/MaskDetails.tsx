import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Field, SelectField, TextField } from "../../../ui/Field";
import { heightOf, type Mask, placed, sized, smallest } from "./geometry";
import { whole } from "./MaskShape";

interface Props {
  mask: Mask;
  /** The numbers of the cards that there are, and last the one that a new card would get. */
  numbers: number[];
  onChange: (mask: Mask | null) => void;
}

/** All that can be done to the chosen mask, with no dragging. */
export function MaskDetails({ mask, numbers, onChange }: Props): ReactElement {
  const slider = (label: string, value: number, change: (value: number) => Mask): ReactElement => (
    <Field label={label}>
      {(ids) => (
        <input
          {...ids}
          type="range"
          value={Math.round(value / smallest)}
          max={whole / smallest}
          onChange={({ target }) => onChange(change(target.valueAsNumber * smallest))}
        />
      )}
    </Field>
  );
  const cardName = (number: number): string =>
    number === numbers.at(-1) ? t("A new card") : t("Card {number}", { number });
  return (
    <div className="panel pile">
      {mask.shape === "text" ? (
        <TextField
          label={t("The label’s words")}
          maxLength={200}
          value={mask.text}
          onChange={(text) => onChange({ ...mask, text })}
        />
      ) : (
        <SelectField
          label={t("Asked on")}
          hint={t("Masks on one card are asked together.")}
          options={numbers.map((number) => [String(number), cardName(number)])}
          value={String(mask.numbers[0])}
          onChange={(number) => onChange({ ...mask, numbers: [Number(number)] })}
        />
      )}
      <details>
        <summary>{t("Place and size")}</summary>
        <div className="mask-sliders">
          {slider(t("Across"), mask.left, (left) => placed(mask, left, mask.top))}
          {slider(t("Down|a mask's place"), mask.top, (top) => placed(mask, mask.left, top))}
          {mask.shape !== "text" && slider(t("Width"), mask.width, (width) => sized(mask, width, mask.height))}
          {slider(t("Height"), heightOf(mask), (height) => sized(mask, mask.width, height))}
          {mask.shape !== "polygon" && slider(t("Turn|a mask's angle"), mask.angle, (angle) => ({ ...mask, angle }))}
        </div>
      </details>
      <Button look="quiet" icon="trash" onClick={() => onChange(null)}>
        {mask.shape === "text" ? t("Remove this label") : t("Remove this mask")}
      </Button>
    </div>
  );
}
