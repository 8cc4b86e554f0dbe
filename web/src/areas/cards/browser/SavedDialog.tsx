import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { SavedSearch } from "../../../rules/types";
import { t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { attempt } from "../../../ui/Toast";

interface Props {
  search: string;
  onSearch: (search: string) => void;
  onClose: () => void;
}

export function SavedDialog({ search, onSearch, onClose }: Props): ReactElement {
  const all = useAnswer("savedSearches", {});
  const [name, setName] = useState("");
  const [removed, setRemoved] = useState<SavedSearch | null>(null);
  const isSaved = all.some((saved) => saved.search === search.trim());
  const replaces = all.some((saved) => saved.name === name.trim());

  function remove(saved: SavedSearch): void {
    act("saveSearch", { name: saved.name, search: "" });
    setRemoved(saved);
  }

  function bringBack(saved: SavedSearch): void {
    act("saveSearch", saved);
    setRemoved(null);
  }

  return (
    <Dialog title={t("Saved searches")} onClose={onClose}>
      {all.length === 0 && !search && <p>{t("Search for some cards, then save the search here to use it again.")}</p>}
      <ul>
        {all.map((saved) => (
          <li key={saved.name} className="choice-line">
            <button type="button" className="line-choice" onClick={() => onSearch(saved.search)}>
              <bdi>{saved.name}</bdi> <bdi className="soft small">{saved.search}</bdi>
            </button>
            <IconButton
              icon="trash"
              label={t("Remove {name}", { name: saved.name })}
              onClick={() => attempt(() => remove(saved))}
            />
          </li>
        ))}
      </ul>
      <div role="status">
        {removed && (
          <Note>
            {t("“{name}” is removed.", { name: removed.name })}{" "}
            <button type="button" className="link" onClick={() => attempt(() => bringBack(removed))}>
              {t("Undo")}
            </button>
          </Note>
        )}
      </div>
      {search.trim() && !isSaved && (
        <Form
          action={replaces ? t("Replace the saved search") : t("Save this search")}
          onSubmit={() => void act("saveSearch", { name, search })}
        >
          <TextField label={t("Name")} hint={<bdi>{search}</bdi>} maxLength={100} value={name} onChange={setName} />
        </Form>
      )}
    </Dialog>
  );
}
