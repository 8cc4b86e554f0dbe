import { type ReactElement, useCallback, useRef } from "react";
import type { Routes } from "swot-api";
import type { Account } from "../../../device/account";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { SelectField, Tick } from "../../../ui/Field";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { attemptAsync } from "../../../ui/Toast";
import { MemberScreen } from "../account/MemberScreen";
import { useOptions } from "../account/options";
import { clockTime } from "./clockTime";
import { kinds } from "./kinds";
import { pushObstacle, startPush, stopPush } from "./push";

type Settings = Routes["GET /api/v1/me/notice-settings"]["reply"];
type Choice = Settings["choices"][number];

export default function NoticeSettingsScreen(): ReactElement {
  return (
    <MemberScreen title={t("Notification settings")} back={{ to: "/me", label: t("Me") }}>
      {(learner) => <AllSettings learner={learner} />}
    </MemberScreen>
  );
}

function AllSettings({ learner }: { learner: Account }): ReactElement {
  const account = learner.id;
  const fetched = useFetched(
    useCallback(() => api("GET /api/v1/me/notice-settings", undefined, { account }), [account]),
  );
  const sendsMail = useOptions().value?.sendsMail;
  const saving = useRef(Promise.resolve());
  if (!fetched.value) return <Waiting on={fetched} />;
  const settings = fetched.value;
  const { pushKey, canMail, reminder } = settings;

  /** Shows a change at once, and takes it back if it cannot be saved. Changes are sent in the order made. */
  function change(shown: Partial<Settings>, save: () => Promise<unknown>): void {
    fetched.set({ ...settings, ...shown });
    const attempt = (): Promise<unknown> =>
      save().catch((error) => {
        fetched.set(settings);
        throw error;
      });
    saving.current = saving.current.then(() => attemptAsync(attempt));
  }

  const patch = (body: Routes["PATCH /api/v1/me/notice-settings"]["body"]) => () =>
    api("PATCH /api/v1/me/notice-settings", body, { account });
  const choose = (choice: Choice): void =>
    change({ choices: settings.choices.map((old) => (old.kind === choice.kind ? choice : old)) }, patch({ choice }));
  const obstacle = pushObstacle();

  return (
    <>
      <ul className="rows">
        <Row
          to="/me/reminder"
          cover={<Cover icon="clock" />}
          title={t("Daily reminder")}
          detail={
            typeof reminder === "number"
              ? t("At {time}, if something is due and you have not studied", { time: clockTime(reminder) })
              : t("Off|said of the daily reminder")
          }
        />
      </ul>
      {pushKey && obstacle && <Note>{obstacle}</Note>}
      {pushKey && !obstacle && (
        <div className="panel">
          <Tick
            label={t("Show notifications on this device")}
            hint={t("They come even when Swot is closed, until you sign out.")}
            value={settings.pushesHere}
            onChange={(on) => change({ pushesHere: on }, () => (on ? startPush(pushKey, account) : stopPush(account)))}
          />
        </div>
      )}
      {sendsMail && !canMail && !learner.isChild && (
        <Note>
          {rich("To get notifications by email, <link>add and confirm an address</link>.", {
            link: <Link to="/me/account" />,
          })}
        </Note>
      )}
      {pushKey || canMail ? (
        <>
          <Section title={t("What to send")}>
            <ul className="rows">
              {settings.choices.map((choice) => (
                <ChoiceRow key={choice.kind} choice={choice} settings={settings} onChange={choose} />
              ))}
            </ul>
          </Section>
          <QuietHours quiet={settings.quiet} onChange={(quiet) => change({ quiet }, patch({ quiet }))} />
        </>
      ) : (
        <Note>
          {rich("Your notifications appear only inside Swot, on the <link>notifications page</link>.", {
            link: <Link to="/notifications" />,
          })}
        </Note>
      )}
    </>
  );
}

function ChoiceRow(props: { choice: Choice; settings: Settings; onChange: (choice: Choice) => void }): ReactElement {
  const { choice, settings, onChange } = props;
  const title = kinds[choice.kind]?.title ?? choice.kind;
  return (
    <li className="row notice-choice">
      <span className="grow row-title">{title}</span>
      <fieldset className="notice-ways" aria-label={title}>
        {settings.pushKey && (
          <Tick label={t("Devices")} value={choice.push} onChange={(push) => onChange({ ...choice, push })} />
        )}
        {settings.canMail && (
          <Tick label={t("Email")} value={choice.mail} onChange={(mail) => onChange({ ...choice, mail })} />
        )}
      </fieldset>
    </li>
  );
}

type Quiet = Settings["quiet"];

function QuietHours({ quiet, onChange }: { quiet: Quiet; onChange: (quiet: Quiet) => void }): ReactElement {
  const halfHours = Array.from({ length: 48 }, (_, index) => index * 30);
  const field = (label: string, end: keyof Quiet, other: number): ReactElement => (
    <SelectField
      label={label}
      options={[...new Set([...halfHours, quiet[end]])]
        .filter((minutes) => minutes !== other)
        .map((minutes) => [String(minutes), clockTime(minutes)])}
      value={String(quiet[end])}
      onChange={(minutes) => onChange({ ...quiet, [end]: Number(minutes) })}
    />
  );
  const isOn = quiet.from !== quiet.until;
  return (
    <Section title={t("Quiet hours")}>
      <div className="panel pile">
        <Tick
          label={t("Keep quiet hours")}
          hint={t("Notifications wait until they end. Your daily reminder still comes at its time.")}
          value={isOn}
          onChange={(on) => onChange(on ? { from: 21 * 60, until: 7 * 60 } : { from: 0, until: 0 })}
        />
        {isOn && (
          <div className="pair">
            {field(t("From|a time of day"), "from", quiet.until)}
            {field(t("Until|a time of day"), "until", quiet.from)}
          </div>
        )}
      </div>
    </Section>
  );
}
