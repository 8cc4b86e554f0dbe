import { type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { SelectField } from "../../../ui/Field";
import { attemptAsync } from "../../../ui/Toast";
import { DueDialog } from "../stacks/DueDialog";
import { flagNames } from "../stacks/flags";
import { starTag } from "../stacks/studySet";
import type { Bulk } from "./useBulkWork";

interface Props {
  /** Such as "3 cards". */
  cards: string;
  isFollowed: boolean;
  onChange: (change: Bulk) => Promise<void>;
  onReplace: () => void;
  onClose: () => void;
}

/** The changes to selected cards that the bar has no room for. */
export function MoreDialog({ cards, isFollowed, onChange, onReplace, onClose }: Props): ReactElement {
  const [isDating, setDating] = useState(false);
  const [flag, setFlag] = useState("1");
  const now = (change: Bulk) => (): void => void attemptAsync(() => onChange(change));
  if (isDating) return <DueDialog onChoose={(days) => onChange({ mark: "due", days })} onClose={onClose} />;
  return (
    <Dialog title={t("Change {cards}", { cards })} onClose={onClose}>
      {!isFollowed && (
        <Button icon="search" onClick={onReplace}>
          {t("Find and replace")}
        </Button>
      )}
      <div className="more-changes">
        {!isFollowed && <Button onClick={now({ change: "tag", tags: [starTag] })}>{t("Star|verb")}</Button>}
        {!isFollowed && <Button onClick={now({ change: "untag", tags: [starTag] })}>{t("Unstar")}</Button>}
        <Button onClick={now({ mark: "bury" })}>{t("Bury")}</Button>
        <Button onClick={now({ mark: "unbury" })}>{t("Unbury")}</Button>
        <Button onClick={() => setDating(true)}>{t("Set the date")}</Button>
        <Button onClick={now({ mark: "reset" })}>{t("Reset|make a card new again")}</Button>
      </div>
      <div className="browse-choices">
        <SelectField
          label={t("Flag|a coloured mark on a card")}
          options={flagNames.map((name, number) => [String(number), name])}
          value={flag}
          onChange={setFlag}
        />
        <Button onClick={now({ mark: "flag", flag: Number(flag) })}>{t("Set the flag")}</Button>
      </div>
    </Dialog>
  );
}
