import { type ReactElement, useState } from "react";
import { applyLook, type Look, type Scheme, savedLook, schemes } from "../../device/look";
import { writeNote } from "../../device/notes";
import { IconButton } from "../../ui/Button";
import { Field, Tick } from "../../ui/Field";
import { Screen } from "../../ui/Screen";

export default function LookScreen(): ReactElement {
  const [look, setLook] = useState(savedLook);
  // The page changes size only when the slider is let go, or the slider would move under the finger.
  const [size, setSize] = useState(look.textSize);

  function change(more: Partial<Look>): void {
    const next = { ...look, ...more };
    setLook(next);
    setSize(next.textSize);
    writeNote("look", next);
    applyLook(next);
  }

  const settle = (): void => change({ textSize: size });
  const shown = look.scheme ?? document.documentElement.dataset.scheme;
  return (
    <Screen title="Colours and text" back={{ to: "/me", label: "Me" }}>
      <div className="panel pile">
        <Field label={`Text size: ${size}%`}>
          {(ids) => (
            <div className="beside">
              <IconButton
                icon="down"
                label="Smaller"
                disabled={size <= 70}
                onClick={() => change({ textSize: size - 10 })}
              />
              <input
                {...ids}
                type="range"
                min={70}
                max={200}
                step={10}
                value={size}
                onChange={(event) => setSize(Number(event.target.value))}
                onPointerUp={settle}
                onTouchEnd={settle}
                onKeyUp={settle}
                onBlur={settle}
              />
              <IconButton
                icon="up"
                label="Larger"
                disabled={size >= 200}
                onClick={() => change({ textSize: size + 10 })}
              />
            </div>
          )}
        </Field>
        <p className="sample" style={{ fontSize: `${size / look.textSize}em` }}>
          A little every day goes a long way.
        </p>
        <Tick
          label="Dyslexia font"
          hint="OpenDyslexic"
          value={look.dyslexiaFont}
          onChange={(dyslexiaFont) => change({ dyslexiaFont })}
        />
        <Tick label="Wider spacing" value={look.wideSpacing} onChange={(wideSpacing) => change({ wideSpacing })} />
      </div>
      <fieldset className="pile">
        <legend>Colours</legend>
        <div className="swatches">
          {(Object.keys(schemes) as Scheme[]).map((scheme) => (
            <label key={scheme} data-scheme={scheme}>
              <input type="radio" name="scheme" checked={shown === scheme} onChange={() => change({ scheme })} />
              {schemes[scheme]}
            </label>
          ))}
        </div>
        <Tick
          label="Go dark when my device does"
          value={look.scheme === null}
          onChange={(follows) => change({ scheme: follows ? null : (shown as Scheme) })}
        />
      </fieldset>
    </Screen>
  );
}
