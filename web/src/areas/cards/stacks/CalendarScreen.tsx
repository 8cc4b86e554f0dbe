import { type CSSProperties, type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { listed } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Screen } from "../../../ui/Screen";
import sheet from "./calendar.lazy.css";
import { wayBack } from "./wayBack";

const allLevels = [1, 2, 3, 4, 5, 6, 7];
const hues = [350, 28, 52, 130, 185, 225, 280];

export default function CalendarScreen({ id }: { id: string }): ReactElement {
  useSheet(sheet);
  const stack = useAnswer("stack", { stack: id });
  const [editing, setEditing] = useState<Day | null>(null);
  const [isResetting, setResetting] = useState(false);
  const days = stack.calendar.map((levels, index): Day => ({ day: index + 1, levels }));

  function reset(): void {
    act("resetCalendar", { stack: id });
    setResetting(false);
  }

  return (
    <Screen title={t("Calendar")} back={wayBack(stack)} isWide>
      <p>
        {rich(
          "Each day shows the levels that are due. You are on <b>day {day}</b>. The calendar waits when you miss a day, so work never piles up. Tap a day to change it.",
          { b: <strong />, day: stack.day },
        )}
      </p>
      <ul className="panel level-key small" aria-label={t("How often each level is due")}>
        {allLevels.map((level) => {
          const times = stack.calendar.filter((levels) => levels.includes(level)).length;
          return (
            <li key={level} className="beside">
              <LevelDisc level={level} />
              <span className="unseen">{t("Level {level}", { level })}: </span>
              {times === days.length ? t("Every day") : plural(times, "{n} day in 64", "{n} days in 64")}
            </li>
          );
        })}
      </ul>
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
              <span className="level-discs">
                {allLevels.map((level) => levels.includes(level) && <LevelDisc key={level} level={level} />)}
              </span>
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

function LevelDisc({ level }: { level: number }): ReactElement {
  return (
    <span className="level-disc" style={{ "--hue": hues[level - 1] } as CSSProperties} aria-hidden="true">
      {level}
    </span>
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
          {allLevels.slice(1).map((level) => (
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
