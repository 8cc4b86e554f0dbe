import { type ReactElement, useEffect, useRef, useState } from "react";
import { useCardRules } from "../../../rules/cards";
import { plural, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Switcher } from "../../../ui/Switcher";
import { around, type Mask, outlined, type Point } from "./geometry";
import { MaskBoard } from "./MaskBoard";
import { MaskDetails } from "./MaskDetails";
import { MaskedPicture } from "./MaskedPicture";
import { whole } from "./MaskShape";

interface Props {
  image: string;
  /** Only the first value is read. After that the editor is the source. */
  field: string;
  onChange: (field: string) => void;
}

interface Drawing {
  all: Mask[];
  hidesAll: boolean;
}

const tools: [Mask["shape"], string][] = [
  ["rect", t("Box|the shape of a mask")],
  ["ellipse", t("Oval")],
  ["polygon", t("Outline|a mask with any number of corners")],
  ["text", t("Label|words written on a picture")],
];

const hints = {
  rect: t("Drag over each part to hide. Each mask becomes a card."),
  ellipse: t("Drag over each part to hide. Each mask becomes a card."),
  polygon: t("Tap each corner of the part to hide, then press “Finish the outline”."),
  text: t("Tap where the label goes. It shows on every card."),
};

export function MaskEditor({ image, field, onChange }: Props): ReactElement {
  const rules = useCardRules();
  const [first] = useState((): Drawing => rules.call("readMasks", { field }).result);
  const [steps, setSteps] = useState<Drawing[]>([]);
  const [tool, setTool] = useState<Mask["shape"]>("rect");
  const [chosen, setChosen] = useState<number | null>(null);
  const [corners, setCorners] = useState<Point[]>([]);
  const [focused, setFocused] = useState<{ selector: string } | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const drawing = steps.at(-1) ?? first;
  const numbers = [...new Set(drawing.all.flatMap((mask) => mask.numbers))].sort((one, other) => one - other);
  // A number that was there at first is never used again, or a new mask would take over a removed one's history.
  const nextNumber = Math.max(0, ...numbers, ...first.all.flatMap((mask) => mask.numbers)) + 1;
  const current = chosen === null ? undefined : drawing.all[chosen];

  useEffect(() => {
    if (focused) box.current?.querySelector<HTMLElement>(focused.selector)?.focus({ preventScroll: true });
  }, [focused]);

  function keep(next: Drawing[]): void {
    setSteps(next);
    onChange(rules.call("writeMasks", { masks: next.at(-1) ?? first }).result);
  }

  function add(mask: Mask): void {
    const numbered = mask.shape === "text" ? mask : { ...mask, numbers: [nextNumber] };
    keep([...steps, { ...drawing, all: [...drawing.all, numbered] }]);
    setChosen(drawing.all.length);
    setCorners([]);
    setFocused({ selector: `[data-place="${drawing.all.length}"]` });
  }

  function change(place: number, mask: Mask | null): void {
    const all = drawing.all.flatMap((each, index) => (index === place ? (mask ?? []) : each));
    keep([...steps, { ...drawing, all }]);
    if (mask) return;
    setChosen(null);
    setFocused({ selector: ".buttons>button" });
  }

  function undo(): void {
    if (corners.length > 0) setCorners(corners.slice(0, -1));
    else keep(steps.slice(0, -1));
  }

  const addAt = (point: Point): void => add(around(tool, point, t("Label|words written on a picture")));
  /** Each is a little further down than the last, so that they do not lie on one another. */
  const addByKey = (): void => addAt([whole / 2, ((drawing.all.length % 7) + 1) * (whole / 8)]);

  return (
    <div ref={box} className="pile">
      <Switcher
        label={t("What to draw")}
        options={tools}
        value={tool}
        onChange={(next) => {
          setTool(next);
          setCorners([]);
        }}
      />
      <p className="soft small">{hints[tool]}</p>
      <MaskedPicture key={image} image={image} description={t("The picture to hide parts of")}>
        {(size) => (
          <MaskBoard
            masks={drawing.all}
            size={size}
            tool={tool}
            chosen={chosen}
            corners={corners}
            onChoose={setChosen}
            onTap={(point) => (tool === "polygon" ? setCorners([...corners, point]) : addAt(point))}
            onDraw={add}
            onChange={change}
          />
        )}
      </MaskedPicture>
      <div className="buttons">
        {corners.length > 0 ? (
          <Button icon="tick" disabled={corners.length < 3} onClick={() => add(outlined(corners))}>
            {t("Finish the outline")}
          </Button>
        ) : (
          <Button icon="plus" onClick={addByKey}>
            {tool === "text" ? t("Add a label") : t("Add a mask")}
          </Button>
        )}
        <IconButton icon="undo" label={t("Undo")} disabled={steps.length + corners.length === 0} onClick={undo} />
      </div>
      <p className="key-hints soft small">
        {t("Arrow keys move a mask, Shift and an arrow change its size, and Delete removes it.")}
      </p>
      {current && chosen !== null && (
        <MaskDetails mask={current} numbers={[...numbers, nextNumber]} onChange={(mask) => change(chosen, mask)} />
      )}
      <Switcher
        label={t("While one part is asked")}
        showsLabel
        options={[
          [true, t("Hide the others")],
          [false, t("Show the others")],
        ]}
        value={drawing.hidesAll}
        onChange={(hidesAll) => keep([...steps, { ...drawing, hidesAll }])}
      />
      <p className="soft small" role="status">
        {plural(numbers.length, "This makes {n} card.", "This makes {n} cards.")}
      </p>
    </div>
  );
}
