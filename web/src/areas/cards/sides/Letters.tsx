import type { ReactElement } from "react";
import { lettersFor } from "../stacks/languages";

/** Buttons for the letters that a British keyboard lacks. They are out of the tab order, and leave the caret alone. */
export function Letters({
  language,
  onPress,
}: {
  language: string;
  onPress: (letter: string) => void;
}): ReactElement | null {
  const letters = lettersFor(language);
  if (letters.length === 0) return null;
  return (
    <div className="letters" lang={language}>
      {letters.map((letter) => (
        <button
          key={letter}
          type="button"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPress(letter)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}
