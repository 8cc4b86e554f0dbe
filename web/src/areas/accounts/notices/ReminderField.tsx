import { type ReactElement, useCallback } from "react";
import { account } from "../../../device/account";
import { get, type Reply, request } from "../../../device/data/request";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { SelectField } from "../../../ui/Field";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { saveFile } from "../../../ui/saveFile";
import { attemptAsync } from "../../../ui/Toast";
import { alarmFile } from "./alarm";
import { clockTime } from "./clockTime";
import { pushObstacle, startPush } from "./push";

type Settings = Reply<"GET /api/v1/me/notice-settings">;

/** Each half hour from 6 am to 10 pm. */
const times = Array.from({ length: 33 }, (_, index) => 360 + index * 30);

interface Props {
  /** Minutes after midnight. */
  value: number | null;
  onChange: (value: number | null) => void;
}

/** The time of the daily reminder, and how it will reach the learner from this server on this device. */
export function ReminderField({ value, onChange }: Props): ReactElement {
  const learner = useCell(account);
  const options = [...new Set(value === null ? times : [...times, value])]
    .sort((one, other) => one - other)
    .map((minutes): [string, string] => [String(minutes), clockTime(minutes)]);
  return (
    <div className="pile">
      <SelectField
        label={t("When shall we remind you?")}
        options={[["", t("No reminder")], ...options]}
        value={String(value ?? "")}
        onChange={(time) => onChange(time ? Number(time) : null)}
      />
      <div className="pile" aria-live="polite">
        {value !== null && learner && <Ways owner={learner.id} minutes={value} />}
        {value !== null && !learner && (
          <>
            <Note>
              {rich("Swot cannot reach a guest, but your calendar can remind you. Or <link>sign up</link>.", {
                link: <Link to="/sign-up" />,
              })}
            </Note>
            <Alarm minutes={value} />
          </>
        )}
      </div>
    </div>
  );
}

function Ways({ owner, minutes }: { owner: string; minutes: number }): ReactElement {
  const fetched = useFetched(useCallback(() => get("GET /api/v1/me/notice-settings"), [owner]));
  const settings = fetched.value;
  const choice = settings?.choices.find(({ kind }) => kind === "reminder");
  if (!settings || !choice) {
    return (
      <>
        <Waiting on={fetched} />
        {fetched.problem && <Alarm minutes={minutes} />}
      </>
    );
  }
  const { pushKey, pushesHere, canMail } = settings;
  const isPushed = Boolean(pushKey) && pushesHere && choice.push;
  const isMailed = canMail && choice.mail;

  const turnOn = (way: "push" | "mail"): Promise<void> =>
    attemptAsync(async () => {
      if (way === "push" && pushKey && !pushesHere) await startPush(pushKey, owner);
      await request("PATCH /api/v1/me/notice-settings", { choice: { ...choice, [way]: true } });
      await fetched.reload();
    });

  return (
    <>
      {isPushed || isMailed ? (
        <Note tone="good">
          {isPushed && isMailed
            ? t("It will come as a notification on this device, and by email.")
            : isPushed
              ? t("It will come as a notification on this device.")
              : t("It will come by email.")}{" "}
          {t("It comes only if something is due and you have not studied.")}
        </Note>
      ) : (
        <Note>
          {t("As things are, you would see it here only after opening Swot.")} {hindrance(settings)}
        </Note>
      )}
      {pushKey && !isPushed && !pushObstacle() && (
        <Button icon="bell" onClick={() => turnOn("push")}>
          {t("Notify me on this device")}
        </Button>
      )}
      {canMail && !isMailed && (
        <Button icon="mail" onClick={() => turnOn("mail")}>
          {t("Send it by email")}
        </Button>
      )}
      {!isPushed && !isMailed && <Alarm minutes={minutes} />}
    </>
  );
}

function hindrance({ pushKey }: Settings): string | null {
  return pushKey ? pushObstacle() : t("This server does not send notifications to devices.");
}

function Alarm({ minutes }: { minutes: number }): ReactElement {
  function save(): void {
    const file = alarmFile(minutes, new Date(), `${location.origin}/`);
    saveFile("reminder.ics", new Blob([file], { type: "text/calendar" }));
  }
  return (
    <>
      <Button icon="calendar" onClick={save}>
        {t("Add an alarm to my calendar")}
      </Button>
      <p className="soft small">
        {t("Open the file that this saves. The alarm rings at {time} each day, until you delete it in your calendar.", {
          time: clockTime(minutes),
        })}
      </p>
    </>
  );
}
