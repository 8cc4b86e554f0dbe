import { type ReactElement, useDeferredValue, useMemo, useState } from "react";
import { ask } from "../../../device/studyData";
import type { ReplacePreview, ReplaceRequest } from "../../../rules/types";
import { messageOf } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import { SelectField, TextField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";

/** The preview follows each key, so it looks at no more notes than this. */
const previewed = 500;
/** No field's name has a colon. */
const tags = ":tags";

interface Props {
  cards: string[];
  onReplace: (request: ReplaceRequest) => Promise<void>;
  onClose: () => void;
}

export function ReplaceDialog({ cards, onReplace, onClose }: Props): ReactElement {
  const [fields] = useState(() => ask("fieldNames", { cards }));
  const [notes] = useState(() => ask("oneCardOfEachNote", { cards }));
  const [request, setRequest] = useState<ReplaceRequest>({ find: "", replacement: "" });
  const change = (part: Partial<ReplaceRequest>): void => setRequest({ ...request, ...part });
  const settled = useDeferredValue(request);
  const preview = useMemo(() => previewOf(settled, notes), [settled, notes]);

  async function replace(): Promise<void> {
    // A request that is refused is refused here, where it can be mended.
    ask("previewReplacing", { ...request, cards: [] });
    await onReplace(request);
  }

  return (
    <Dialog title={t("Find and replace")} onClose={onClose}>
      <Form action={t("Replace")} onSubmit={replace}>
        <TextField label={t("Find")} autoCapitalize="none" value={request.find} onChange={(find) => change({ find })} />
        <TextField
          label={t("Replace with")}
          autoCapitalize="none"
          value={request.replacement}
          onChange={(replacement) => change({ replacement })}
        />
        <SelectField
          label={t("Look in")}
          options={[["", t("Every field")], ...fields.map((name): [string, string] => [name, name]), [tags, t("Tags")]]}
          value={request.inTags ? tags : (request.field ?? "")}
          onChange={(field) => change({ inTags: field === tags, field: field && field !== tags ? field : undefined })}
        />
        <Tick
          label={t("Capitals must match")}
          value={request.matchesCase ?? false}
          onChange={(matchesCase) => change({ matchesCase })}
        />
        <Tick
          label={t("Use a regular expression")}
          hint={t("It can change formatting too. $1 stands for the first part in brackets.")}
          value={request.isPattern ?? false}
          onChange={(isPattern) => change({ isPattern })}
        />
        <div className="pile tight" role="status">
          {typeof preview === "string" ? <p>{preview}</p> : <Preview {...preview} isPart={notes.length > previewed} />}
        </div>
      </Form>
    </Dialog>
  );
}

function previewOf(request: ReplaceRequest, notes: string[]): ReplacePreview | string {
  if (!request.find) return "";
  try {
    return ask("previewReplacing", { ...request, cards: notes.slice(0, previewed) });
  } catch (error) {
    return messageOf(error);
  }
}

function Preview({ notes, examples, isPart }: ReplacePreview & { isPart: boolean }): ReactElement {
  return (
    <>
      <p>
        {isPart
          ? plural(
              notes,
              "{n} of the first {previewed} notes will change.",
              "{n} of the first {previewed} notes will change.",
              { previewed },
            )
          : plural(notes, "{n} note will change.", "{n} notes will change.")}
      </p>
      {[...examples.entries()].map(([place, { before, after }]) => (
        <p key={place} className="small replaced">
          <del dir="auto">{before}</del> <ins dir="auto">{after}</ins>
        </p>
      ))}
    </>
  );
}
