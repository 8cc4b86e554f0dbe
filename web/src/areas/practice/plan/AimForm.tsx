import { type ReactElement, useState } from "react";
import { act } from "../../../device/studyData";
import { type ExamAim, useBank } from "../../../rules/practice";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { SelectField, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Switcher } from "../../../ui/Switcher";

const lengths = [10, 20, 30, 45];

export function AimForm({ aim, onSaved }: { aim: ExamAim | null; onSaved: () => void }): ReactElement {
  const mocks = useBank([])
    .call("catalogue", {})
    .result.papers.filter(({ isMock }) => isMock);
  const [paper, setPaper] = useState(aim?.paper ?? mocks[0]?.paper ?? "");
  const [date, setDate] = useState(aim?.date ?? "");
  const [minutes, setMinutes] = useState(aim?.minutes ?? 20);

  function save(): void {
    act("setAim", { aim: { paper, date: date || null, minutes } });
    onSaved();
  }

  return (
    <Form action={aim ? t("Save") : t("Make my plan")} onSubmit={save}>
      <SelectField
        label={t("Which mock is most like your exam?")}
        options={mocks.map((mock) => [mock.paper, said(mock.title)])}
        value={paper}
        onChange={setPaper}
      />
      <TextField
        label={t("Day of the exam")}
        hint={t("Leave it empty if you do not know yet.")}
        type="date"
        max="9999-12-31"
        value={date}
        onChange={setDate}
      />
      <Switcher
        label={t("How long each day?")}
        showsLabel
        options={lengths.map((length) => [length, t("{minutes} min", { minutes: length })])}
        value={minutes}
        onChange={setMinutes}
      />
    </Form>
  );
}
