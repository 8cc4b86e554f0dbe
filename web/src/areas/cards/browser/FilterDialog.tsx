import { type ReactElement, useState } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import type { SearchFilter } from "../../../rules/types";
import { plural, t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import { SelectField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { flagNames } from "../stacks/flags";
import { starTag } from "../stacks/studySet";

type Option = [filter: SearchFilter, label: string];

const states: Option[] = [
  [{ key: "is", value: "due" }, t("Due")],
  [{ key: "is", value: "new" }, t("New")],
  [{ key: "is", value: "learn" }, t("Being learnt")],
  [{ key: "is", value: "review" }, t("Learnt")],
  [{ key: "is", value: "buried" }, t("Buried")],
  [{ key: "is", value: "suspended" }, t("Suspended")],
  [{ key: "is", value: "suspended", isNegated: true }, t("Not suspended")],
];
const histories: Option[] = [
  [{ key: "added", value: "1" }, t("Added today")],
  [{ key: "added", value: "7" }, t("Added in the last week")],
  [{ key: "rated", value: "1" }, t("Answered today")],
  [{ key: "rated", value: "1:1" }, t("Missed today")],
  [{ key: "rated", value: "7:1" }, t("Missed in the last week")],
  [{ key: "prop", value: "lapses>=3" }, t("Forgotten three times or more")],
  [{ key: "prop", value: "due=1" }, t("Due tomorrow")],
  [{ key: "prop", value: "due<=7" }, t("Due within a week")],
];
const flags = [1, 2, 3, 4, 5, 6, 7].map(
  (flag): Option => [{ key: "flag", value: String(flag) }, flagNames[flag] ?? ""],
);

const examples = [
  ['"red blood"' as const, t("these words together")],
  ["cat or dog" as const, t("either word")],
  ["-dog", t("without this word")],
  ["cardi*", t("any letters in place of the star")],
  ["front:dog", t("a field that is just this")],
  ["prop:ivl>30", t("put away for more than 30 days")],
];

interface Props {
  stack?: string;
  search: string;
  onSearch: (search: string) => void;
  onClose: () => void;
}

/** Narrows a search by choices. They are written into the search box, where they can be changed and learnt from. */
export function FilterDialog({ stack, search, onSearch, onClose }: Props): ReactElement {
  const stacks = useAnswer("stackNames", {}).map((value): Option => [{ key: "deck", value }, value]);
  const [chosen, setChosen] = useState<Record<string, SearchFilter | undefined>>({});
  const filters = Object.values(chosen).filter((filter) => filter !== undefined);
  const narrowed = ask("narrowSearch", { search, filters });
  const { total } = useAnswer("cards", { stack, search: narrowed, limit: 1 });

  const select = (label: string, options: Option[]): ReactElement => (
    <SelectField
      label={label}
      options={[
        ["", t("Any|no filter")],
        ...options.map(([filter, name]): [string, string] => [JSON.stringify(filter), name]),
      ]}
      value={JSON.stringify(chosen[label]) ?? ""}
      onChange={(value) => setChosen({ ...chosen, [label]: value ? JSON.parse(value) : undefined })}
    />
  );

  return (
    <Dialog title={t("Filter cards")} onClose={onClose}>
      <Form action={plural(total, "Show {n} card", "Show {n} cards")} onSubmit={() => onSearch(narrowed)}>
        {!stack && select(t("Stack"), stacks)}
        {select(t("Progress"), states)}
        {select(t("History"), histories)}
        {select(t("Flag|a coloured mark on a card"), flags)}
        <Tick
          label={t("Only starred cards")}
          value={chosen.star !== undefined}
          onChange={(isOn) => setChosen({ ...chosen, star: isOn ? { key: "tag", value: starTag } : undefined })}
        />
      </Form>
      <details>
        <summary>{t("What you can type")}</summary>
        <dl className="search-examples">
          {examples.map(([typed, meaning]) => (
            <div key={typed}>
              <dt>
                <code>{typed}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p className="soft small">{t("Searches that you know from Anki work here.")}</p>
      </details>
    </Dialog>
  );
}
