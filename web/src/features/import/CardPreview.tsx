import { type ReactElement, useState } from "react";
import type { Choices, Doubt, Preview } from "../../rules/tables";
import { said } from "../../text/said";
import { plural, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Tick } from "../../ui/Field";
import { Note } from "../../ui/Note";
import { Section } from "../../ui/Screen";
import { CardSide } from "../cards/CardSide";
import { forTable, ReadingChoices, type ReadingProps } from "./ReadingChoices";

/** Whether the learner has something to settle before the cards can be imported. */
export function isUnsettled(preview: Preview, choices: Choices): boolean {
  return preview.count === 0 || preview.doubts.length > 0 || (preview.faultCount > 0 && !choices.skipFaults);
}

/** The cards in a file of any kind, and how it was read. With no preview, only the choices that may bring one. */
export function CardPreview(props: ReadingProps): ReactElement {
  const { preview, choices, choose } = props;
  if (!preview) return <ReadingChoices {...props} />;

  const tables = preview.tables.map((table, place) => ({
    ...choices.tables?.[place],
    front: table.back,
    back: table.front,
  }));
  const swap = (
    <Button look="quiet" icon="swap" onClick={() => choose({ tables })}>
      {t("Swap sides")}
    </Button>
  );
  const answer = ({ key, table }: Doubt, value: unknown): void =>
    choose(table === null ? { [key]: value } : forTable(choices, table, { [key]: value }));

  return (
    <Section title={t("Preview")} tools={tables.length > 0 ? swap : undefined}>
      {preview.doubts.map((doubt) => (
        <Note key={doubt.question}>
          <div className="pile">
            <p>{said(doubt.question)}</p>
            <div className="buttons">
              <Button onClick={() => answer(doubt, doubt.taken)}>{t("That is right")}</Button>
              {doubt.other !== null && (
                <Button onClick={() => answer(doubt, doubt.other)}>{t("Read it the other way")}</Button>
              )}
            </div>
          </div>
        </Note>
      ))}
      <Faults {...props} preview={preview} />
      <Rows preview={preview} />
      {preview.duplicateCount > 0 && (
        <Tick
          label={plural(preview.duplicateCount, "Leave out {n} duplicate", "Leave out {n} duplicates")}
          hint={preview.duplicates
            .map(({ row, front }) => t("row {row} ({front})", { row: String(row), front: front.slice(0, 20) }))
            .join(", ")}
          value={choices.skipDuplicates}
          onChange={(skipDuplicates) => choose({ skipDuplicates })}
        />
      )}
      {preview.warnings.length > 0 && (
        <Note>
          {[...new Set(preview.warnings)].map((warning) => (
            <p key={warning}>{said(warning)}</p>
          ))}
        </Note>
      )}
      <ReadingChoices {...props} />
    </Section>
  );
}

function Faults({ preview, choices, choose }: ReadingProps & { preview: Preview }): ReactElement | null {
  if (preview.faultCount === 0) return null;
  const unlisted = preview.faultCount - preview.faults.length;
  return (
    <>
      <Note tone="bad">
        {preview.faults.map((fault) => (
          <p key={fault}>{said(fault)}</p>
        ))}
        {unlisted > 0 && <p>{plural(unlisted, "And {n} more row.", "And {n} more rows.")}</p>}
      </Note>
      <Tick
        label={plural(preview.faultCount, "Import without that row", "Import without those rows")}
        value={choices.skipFaults ?? false}
        onChange={(skipFaults) => choose({ skipFaults })}
      />
    </>
  );
}

/** A file's pictures and sounds are not stored yet, so each is only named. */
export function PreviewSide({ text, rich }: { text: string; rich?: boolean }): ReactElement {
  const named = text.replace(/<(img|audio) [^>]*>/g, (_, tag) => ` [${tag === "img" ? t("Picture") : t("Sound")}] `);
  return <CardSide text={rich ? named : text} rich={rich} />;
}

function Rows({ preview: { rows, rowCount, stackCount } }: { preview: Preview }): ReactElement {
  const [isLong, setLong] = useState(false);
  const shown = isLong ? rows : rows.slice(0, 5);
  return (
    <>
      <table className="sheet">
        <thead>
          <tr>
            <th>{t("Front|of a card")}</th>
            <th>{t("Back|of a card")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ front, back, rich, stack, duplicate }, place) => (
            <tr key={place}>
              <td>
                <PreviewSide text={front} rich={rich} />
                {stackCount > 1 && <bdi className="soft small">{stack}</bdi>}{" "}
                {duplicate && <span className="chip">{t("Duplicate")}</span>}
              </td>
              <td>
                <PreviewSide text={back} rich={rich} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rowCount > shown.length && (
        <p className="soft small">
          {plural(rowCount, "Showing {shown} of {n} row.", "Showing {shown} of {n} rows.", { shown: shown.length })}{" "}
          {!isLong && (
            <button type="button" className="link" onClick={() => setLong(true)}>
              {t("Show more")}
            </button>
          )}
        </p>
      )}
    </>
  );
}
