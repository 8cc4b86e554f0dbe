import { type PointerEvent, type ReactElement, useEffect, useState } from "react";
import { api } from "../../../device/api";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Drawing, type Stroke, size } from "./Drawing";

const [mostStrokes, mostPoints] = [64, 100];

interface Props {
  onCharacter: (character: string) => void;
  /** Offers to compare what was drawn with the answer, which needs no server. */
  onCompare?: (characters: Stroke[][]) => void;
}

/** Draw a Chinese character, and pick it from the likeliest. */
export function DrawingPad({ onCharacter, onCompare }: Props): ReactElement {
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const [wet, setWet] = useState<Stroke | null>(null);
  const [earlier, setEarlier] = useState<Stroke[][]>([]);
  const likely = useLikely(strokes);

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Stroke {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top].map((at) => Math.round(size * Math.min(Math.max(at / width, 0), 1)));
  }

  function lift(): void {
    const step = Math.ceil((wet?.length ?? 0) / 2 / mostPoints);
    const thinned = wet?.filter((_, place) => (place >> 1) % step === 0 || place >= wet.length - 2);
    if (thinned && strokes.length < mostStrokes) setStrokes([...strokes, thinned]);
    setWet(null);
  }

  function putAside(): void {
    setEarlier([...earlier, strokes]);
    setStrokes([]);
  }

  const all = strokes.length > 0 ? [...earlier, strokes] : earlier;
  return (
    <div className="pile pad">
      <div className="beside">
        <Drawing
          strokes={wet ? [...strokes, wet] : strokes}
          label={t("Drawing pad")}
          onPointerDown={(event) => {
            if (!event.isPrimary) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            setWet(pointOf(event));
          }}
          onPointerMove={(event) => {
            const point = pointOf(event);
            if (event.isPrimary) setWet((before) => before && [...before, ...point]);
          }}
          onPointerUp={lift}
          onPointerCancel={lift}
        />
        <div className="pile tight">
          <IconButton
            icon="undo"
            label={t("Undo the last stroke")}
            disabled={strokes.length === 0}
            onClick={() => setStrokes(strokes.slice(0, -1))}
          />
          <IconButton
            icon="trash"
            label={t("Clear the pad")}
            disabled={all.length === 0}
            onClick={() => (strokes.length > 0 ? setStrokes([]) : setEarlier([]))}
          />
          {onCompare && (
            <IconButton
              icon="plus"
              label={t("Draw the next character")}
              disabled={strokes.length === 0}
              onClick={putAside}
            />
          )}
        </div>
      </div>
      <Drawn characters={earlier} />
      {likely?.length ? (
        <fieldset className="letters likely" lang="zh-Hans" aria-label={t("Likeliest characters")}>
          {likely.map((character) => (
            <button
              key={character}
              type="button"
              onClick={() => {
                onCharacter(character);
                setStrokes([]);
              }}
            >
              {character}
            </button>
          ))}
        </fieldset>
      ) : (
        <p className="soft small likely" role="status">
          {likely
            ? t("Draw one character at a time, then pick it here.")
            : onCompare
              ? t("Swot cannot read your drawing just now. Compare it with the answer, and mark yourself.")
              : t("Swot cannot read your drawing just now.")}
        </p>
      )}
      {onCompare && all.length > 0 && <Button onClick={() => onCompare(all)}>{t("Compare with the answer")}</Button>}
    </div>
  );
}

/** Characters as they were drawn, side by side. */
export function Drawn({ characters }: { characters: Stroke[][] }): ReactElement | null {
  if (characters.length === 0) return null;
  const numbered = characters.map((strokes, place) => ({ strokes, number: place + 1 }));
  return (
    <div className="drawn">
      {numbered.map(({ strokes, number }) => (
        <Drawing
          key={number}
          strokes={strokes}
          label={t("Your character {number}|a Chinese character that was drawn", { number })}
        />
      ))}
    </div>
  );
}

/** Null when the server cannot be reached or cannot read. */
function useLikely(strokes: Stroke[]): string[] | null {
  const [likely, setLikely] = useState<string[] | null>([]);
  useEffect(() => {
    if (strokes.length === 0) return setLikely((before) => before && []);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await api("POST /api/v1/handwriting", { strokes }).catch(() => null);
      if (isCurrent) setLikely(reply?.characters ?? null);
    }, 250);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [strokes]);
  return likely;
}
