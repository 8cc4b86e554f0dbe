import { type ReactElement, useEffect, useState } from "react";
import type { Routes } from "swot-api";
import { api } from "../../../device/api";
import type { Choices, Preview } from "../../../rules/tables";
import { messageOf, Refusal } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import type { MediaAt } from "../media/files";
import { CardPreview, isUnsettled } from "./CardPreview";
import { type Change, Changes } from "./Changes";
import type { Import } from "./upload";

type Reply = Routes["POST /api/v1/imports/:id/preview"]["reply"];

/** A bigger package takes so long to read that it is read twice only if the learner asks. */
const mostBytesUnasked = 100 * 2 ** 20;

interface Props {
  job: Import;
  account: string;
  onStart: () => void;
  onCancel: () => void;
}

/** What a file that the server has been sent would do. Nothing is stored until the learner says so. */
export function UploadPreview({ job: { id, size }, account, onStart, onCancel }: Props): ReactElement {
  const [choices, setChoices] = useState<Choices>({ skipDuplicates: true });
  const [isWanted, setWanted] = useState(size <= mostBytesUnasked);
  const [read, setRead] = useState<{ of?: Choices; reply?: Reply; problem?: unknown }>({});
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });

  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    const query = { choices: JSON.stringify(choices) };
    api("POST /api/v1/imports/:id/preview", undefined, { account, id, query }).then(
      (reply) => isCurrent && setRead({ of: choices, reply }),
      (problem) => isCurrent && setRead(({ reply }) => ({ of: choices, reply, problem })),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, account, choices, isWanted]);

  async function start(): Promise<void> {
    await api("POST /api/v1/imports/:id/start", undefined, {
      account,
      id,
      query: { choices: JSON.stringify(choices) },
    });
    onStart();
  }

  const { reply, problem } = read;
  const preview = reply ? (reply.reading as Preview) : null;
  const code = problem instanceof Refusal ? problem.code : "";
  const isReading = isWanted && read.of !== choices;
  const isBlocked = isReading || (problem ? code !== "offline" : preview !== null && isUnsettled(preview, choices));
  const isEncoded = reply?.kind === "anki-text" || choices.encoding || ["badEncoding", "notText"].includes(code);
  return (
    <>
      {isReading && !reply && <Loading text={t("Reading the cards")} />}
      {problem !== undefined && (
        <Note tone="bad">
          {code === "partsMissing" ? t("The file did not finish sending. Nothing was imported.") : messageOf(problem)}
        </Note>
      )}
      {code === "holdsQuestions" && (
        <div className="buttons">
          <Button onClick={() => choose({ format: "table" })}>{t("Read it as cards")}</Button>
          <ButtonLink to="/banks/import">{t("Import questions")}</ButtonLink>
        </div>
      )}
      {code === "offline" && <Button onClick={() => choose({})}>{t("Try again")}</Button>}
      {!isWanted && <Button onClick={() => setWanted(true)}>{t("See a preview first")}</Button>}
      <CardPreview
        preview={preview}
        choices={choices}
        choose={choose}
        source={isEncoded ? "encoded" : "packed"}
        mediaAt={reply && filesOf(reply)}
      />
      {reply && reply.updated + reply.unchanged + reply.deleted + reply.clashes + (choices.changes ? 1 : 0) > 0 && (
        <Changes
          counts={reply}
          changes={reply.changes as Change[]}
          mayKeepBoth={!reply.kind.startsWith("anki") || reply.clashes > 0}
          mediaAt={filesOf(reply)}
          choices={choices}
          choose={choose}
        />
      )}
      {reply?.kind === "anki" && (
        <p className="soft">
          {t(
            "Each card keeps its due day from Anki. After its next answer it follows smart timing (FSRS). Anki’s SM-2 settings, easy days and review order have no effect here, and are kept for an export.",
          )}
        </p>
      )}
      <Form
        action={reply ? plural(reply.cards, "Import {n} card", "Import {n} cards") : t("Import the file")}
        disabled={isBlocked}
        onSubmit={start}
        others={<Button onClick={onCancel}>{t("Cancel import")}</Button>}
      >
        {null}
      </Form>
    </>
  );
}

/** A file's pictures and sounds are not stored yet, so they come with its preview. */
function filesOf(reply: Reply): MediaAt {
  return (id) => {
    const address = (reply.files as Record<string, string>)[id] ?? "";
    const [, type, code] = /^data:(audio.*?);base64,(.*)/.exec(address) ?? [];
    // The page may play only a blob. The player lets each go once it has ended.
    if (code === undefined) return address;
    return URL.createObjectURL(new Blob([Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0))], { type }));
  };
}
