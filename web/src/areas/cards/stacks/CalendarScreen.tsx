import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { listed } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Screen } from "../../../ui/Screen";
import { wayBack } from "./wayBack";

export default function CalendarScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const [editing, setEditing] = useState<Day | null>(null);
  const [isResetting, setResetting] = useState(false);
  const days = stack.calendar.map((levels, index): Day => ({ day: index + 1, levels }));

  function reset(): void {
    act("resetCalendar", { stack: id });
    setResetting(false);
  }

  return (
    <Screen title={t("Calendar")} back={wayBack(stack)}>
      <p>
        {rich(
          "Each day shows the levels that are due. You are on <b>day {day}</b>. The calendar waits when you miss a day, so work never piles up. Tap a day to change it.",
          { b: <strong />, day: stack.day },
        )}
      </p>
      <ol className="calendar">
        {days.map(({ day, levels }) => (
          <li key={day}>
            <button
              type="button"
              aria-current={day === stack.day ? "date" : undefined}
              onClick={() => setEditing({ day, levels })}
            >
              <span className="small">{day === stack.day ? t("Today") : t("Day {day}", { day })}</span>
              <span className="unseen">
                : {t("levels {levels}|read out after the name of a day", { levels: listed(levels) })}
              </span>
              <strong aria-hidden="true">{levels.join(" ")}</strong>
            </button>
          </li>
        ))}
      </ol>
      {!stack.standardCalendar && (
        <Button onClick={() => setResetting(true)}>{t("Go back to the standard calendar")}</Button>
      )}
      {editing && <DayDialog stack={id} {...editing} onClose={() => setEditing(null)} />}
      {isResetting && (
        <Confirm
          title={t("Use the standard calendar?")}
          action={t("Use it")}
          onConfirm={reset}
          onClose={() => setResetting(false)}
        >
          {t("Your changes to the days will go. Your cards keep their levels.")}
        </Confirm>
      )}
    </Screen>
  );
}

interface Day {
  day: number;
  levels: number[];
}

function DayDialog({ stack, day, levels, onClose }: Day & { stack: string; onClose: () => void }): ReactElement {
  const [chosen, setChosen] = useState(levels);
  function save(): void {
    act("setCalendarDay", { stack, day, levels: chosen });
    onClose();
  }
  return (
    <Dialog title={t("Levels due on day {day}", { day })} onClose={onClose}>
      <Form action={t("Save")} onSubmit={save}>
        <p className="soft">{t("Level 1 is due every day.")}</p>
        <div className="pair tight">
          {[2, 3, 4, 5, 6, 7].map((level) => (
            <Tick
              key={level}
              label={t("Level {level}", { level })}
              value={chosen.includes(level)}
              onChange={(isOn) => setChosen(isOn ? [...chosen, level] : chosen.filter((other) => other !== level))}
            />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
