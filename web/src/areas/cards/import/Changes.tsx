import type { ReactElement, ReactNode } from "react";
import type { CardText } from "../../../rules/study";
import type { Choices } from "../../../rules/tables";
import { plural, t } from "../../../text/words";
import { SelectField, Tick } from "../../../ui/Field";
import { Section } from "../../../ui/Screen";
import type { MediaAt } from "../media/files";
import { CardSide } from "../sides/CardSide";

export interface Change {
  before: CardText;
  after: CardText;
}

interface Props {
  counts: { added: number; updated: number; unchanged: number; deleted: number; clashes: number };
  /** The first few. */
  changes: Change[];
  mayKeepBoth: boolean;
  mediaAt?: MediaAt;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  children?: ReactNode;
}

/** What importing a file again would do to the cards that the learner has. */
export function Changes({ counts, changes, mayKeepBoth, mediaAt, choices, choose, children }: Props): ReactElement {
  const { added, updated, unchanged, deleted, clashes } = counts;
  const sides = ({ front, back, rich }: CardText, mediaAt?: MediaAt): ReactElement => (
    <td>
      <CardSide text={front} rich={rich} mediaAt={mediaAt} />
      <CardSide text={back} rich={rich} mediaAt={mediaAt} />
    </td>
  );
  return (
    <Section title={t("What will change")}>
      {children}
      <p>{t("New: {added}. Updated: {updated}. The same: {unchanged}.", { added, updated, unchanged })}</p>
      {changes.length > 0 && (
        <table className="sheet">
          <thead>
            <tr>
              <th>{t("Your card")}</th>
              <th>{t("After importing")}</th>
            </tr>
          </thead>
          <tbody>
            {changes.map(({ before, after }, place) => (
              <tr key={place}>
                {sides(before)}
                {sides(after, mediaAt)}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {(changes.length + clashes > 0 || choices.changes) && (
        <SelectField
          label={t("Where the file has another wording for one of your cards")}
          options={[
            ["update", t("Take the file’s")],
            ["keep", t("Keep mine")],
            ...(mayKeepBoth ? [["add", t("Keep both")] as [string, string]] : []),
          ]}
          value={choices.changes ?? (clashes > 0 ? "add" : "update")}
          onChange={(changes) => choose({ changes })}
        />
      )}
      {deleted > 0 && (
        <Tick
          label={plural(deleted, "Bring back {n} card that you deleted", "Bring back {n} cards that you deleted")}
          value={choices.restoreDeleted ?? false}
          onChange={(restoreDeleted) => choose({ restoreDeleted })}
        />
      )}
    </Section>
  );
}
