import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { act, dataOwner, useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import type { SideName } from "../../../rules/notes";
import type { Stack } from "../../../rules/study";
import { figure } from "../../../text/formats";
import { languageName } from "../../../text/languageName";
import { Refusal } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { Letters } from "../sides/Letters";
import { wayBack } from "../stacks/wayBack";
import sheet from "./rows.lazy.css";
import { blankRow, isBlank, keepTypedRows, type TypedRow, typedRows } from "./typedRows";

const sides = ["front", "back"] as const;
const sideNames = { front: t("Front|of a card"), back: t("Back|of a card") };
const fewestRows = 3;

/** Many plain cards at once, a row for each. */
export default function RowsScreen({ id }: { id: string }): ReactElement {
  useSheet(sheet);
  const stack = useAnswer("stack", { stack: id });
  return (
    <Screen title={t("Type in rows")} back={wayBack(stack)}>
      {stack.follows ? (
        <Note>
          {t("You follow this stack, so only its author can change its cards. Make a copy to have your own.")}
        </Note>
      ) : (
        <Rows stack={stack} />
      )}
    </Screen>
  );
}

/** There is always an empty row to go on to. */
function withSpare(rows: TypedRow[]): TypedRow[] {
  const last = rows.at(-1);
  return last && isBlank(last) && rows.length >= fewestRows ? rows : withSpare([...rows, blankRow]);
}

function Rows({ stack }: { stack: Stack }): ReactElement {
  const [owner] = useState(dataOwner);
  const [rows, setRows] = useState(() => withSpare(typedRows(owner, stack.id)));
  const [caret, setCaret] = useState<{ place: number; side: SideName }>({ place: 0, side: "front" });
  const list = useRef<HTMLOListElement>(null);
  const languages = { front: stack.frontLanguage, back: stack.backLanguage };
  const typed = rows.filter((row) => !isBlank(row));
  const boxAt = (place: number, side: SideName): HTMLTextAreaElement | undefined =>
    list.current?.querySelectorAll("textarea")[2 * place + sides.indexOf(side)];
  useEffect(() => boxAt(typed.length, "front")?.focus(), []);

  function change(next: (rows: TypedRow[]) => TypedRow[]): void {
    setRows((before) => withSpare(next(before)));
  }
  useEffect(() => keepTypedRows(owner, stack.id, rows), [rows]);

  function write(place: number, side: SideName, text: string): void {
    change((all) => all.map((row, index) => (index === place ? { ...row, [side]: text } : row)));
  }

  function remove(place: number, row: TypedRow): void {
    change((all) => all.filter((_, index) => index !== place));
    boxAt(place, "front")?.focus();
    toast(t("Row removed."), () => change((all) => [...all.slice(0, place), row, ...all.slice(place)]));
  }

  function insert(letter: string): void {
    const box = boxAt(caret.place, caret.side);
    box?.setRangeText(letter, box.selectionStart, box.selectionEnd, "end");
    if (box) write(caret.place, caret.side, box.value);
  }

  function press(event: KeyboardEvent<HTMLTextAreaElement>, place: number, side: SideName): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const { form } = event.currentTarget;
    const next = side === "front" ? boxAt(place, "back") : boxAt(place + 1, "front");
    if (event.ctrlKey || event.metaKey) form?.requestSubmit();
    else (next ?? form?.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }

  function add(): void {
    for (const [place, row] of rows.entries()) {
      const lacking = sides.find((side) => !isBlank(row) && row[side].trim() === "");
      if (!lacking) continue;
      boxAt(place, lacking)?.focus();
      const number = place + 1;
      throw new Refusal(
        "halfRow",
        lacking === "front"
          ? t("Row {number} needs a front.", { number })
          : t("Row {number} needs a back.", { number }),
      );
    }
    act("addCards", { stack: stack.id, cards: typed.map((row) => ({ ...row, tags: [] })) });
    keepTypedRows(owner, stack.id, []);
    go(`/stacks/${stack.id}`, { replace: true });
    toast(plural(typed.length, "{n} card added.", "{n} cards added."));
  }

  const numbered = rows.map((row, place) => ({ row, place, number: place + 1 }));
  return (
    <Form
      action={typed.length > 0 ? plural(typed.length, "Add {n} card", "Add {n} cards") : t("Add cards")}
      disabled={typed.length === 0}
      onSubmit={add}
    >
      <p className="soft">{t("Tab or Enter moves on. What you type is kept on this device until you add it.")}</p>
      <ol ref={list} className="typed-rows">
        {numbered.map(({ row, place, number }) => (
          <li key={place}>
            <span className="soft small" aria-hidden="true">
              {figure(number)}
            </span>
            <div className="typed-sides">
              {sides.map((side) => (
                <div key={side} className="growing" data-text={row[side]}>
                  <textarea
                    rows={1}
                    dir="auto"
                    lang={languages[side] || undefined}
                    aria-label={
                      side === "front" ? t("Front of row {number}", { number }) : t("Back of row {number}", { number })
                    }
                    placeholder={languages[side] ? languageName(languages[side].replace(/-.*/, "")) : sideNames[side]}
                    autoCapitalize="none"
                    {...{ enterKeyHint: "next" }}
                    value={row[side]}
                    onFocus={() => setCaret({ place, side })}
                    onChange={(event) => write(place, side, event.target.value)}
                    onKeyDown={(event) => press(event, place, side)}
                  />
                </div>
              ))}
            </div>
            {/* It is out of the way of Tab. A row that has been emptied is left out just the same. */}
            <IconButton
              icon="trash"
              label={t("Remove row {number}", { number })}
              tabIndex={-1}
              disabled={isBlank(row)}
              onClick={() => remove(place, row)}
            />
            {caret.place === place && <Letters language={languages[caret.side]} onPress={insert} />}
          </li>
        ))}
      </ol>
    </Form>
  );
}
