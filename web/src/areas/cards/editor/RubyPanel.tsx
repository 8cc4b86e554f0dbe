import { type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";

/** Asks for the small words to go over the selected ones, such as furigana or pinyin. */
export function RubyPanel({ language, onPut }: { language: string; onPut: (reading: string) => void }): ReactElement {
  const [reading, setReading] = useState("");
  return (
    <div className="panel pile">
      <TextField
        label={t("Reading|how a word is said, written above it")}
        hint={t("It goes above the selected words. Leave it empty to take one away.")}
        lang={language || undefined}
        autoFocus
        autoCapitalize="none"
        value={reading}
        onChange={setReading}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
          event.preventDefault();
          onPut(reading.trim());
        }}
      />
      <Button onClick={() => onPut(reading.trim())}>{t("Put it on the card")}</Button>
    </div>
  );
}
