import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { RichText } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Rich } from "./Rich";

interface Props {
  hints: RichText[];
  /** How many have been asked for. */
  read: number;
  onRead: (count: number) => void;
  /** Other ways of asking for help. */
  children: ReactNode;
}

/** Hints, one at a time. */
export function Hints({ hints, read, onRead, children }: Props): ReactElement | null {
  const latest = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (read === 0) return;
    latest.current?.focus({ preventScroll: true });
    latest.current?.scrollIntoView({ block: "center" });
  }, [read]);
  if (hints.length === 0 && !children) return null;
  return (
    <div className="pile tight">
      {read > 0 && (
        <ol className="hints pile tight">
          {hints.slice(0, read).map((hint, place) => (
            <li
              key={hint.plain}
              ref={place === read - 1 ? latest : null}
              tabIndex={-1}
              className="panel spread unbroken"
            >
              <p className="typed grow">
                <strong>{t("Hint {number}:", { number: place + 1 })} </strong>
                <Rich text={hint} />
              </p>
              <ReadAloud text={hint.spoken} label={t("Read hint {number} aloud", { number: place + 1 })} />
            </li>
          ))}
        </ol>
      )}
      <div className="buttons">
        {read < hints.length && (
          <Button look="quiet" icon="help" onClick={() => onRead(read + 1)}>
            {read === 0 ? t("Give me a hint") : t("Another hint")}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
