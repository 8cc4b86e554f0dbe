import { type ReactElement, useState } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { CopyLink } from "../../../ui/CopyLink";
import { Confirm } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Lead } from "../../../ui/Lead";
import { Note } from "../../../ui/Note";
import { report } from "../../../ui/report";
import { Screen } from "../../../ui/Screen";

export function CalendarScreen(): ReactElement {
  const link = useRemote("GET /api/v1/calendar-link");
  const [path, setPath] = useState<string | null>(null);
  const [asking, setAsking] = useState<"replace" | "end" | null>(null);

  function make(): void {
    setAsking(null);
    void report(request("POST /api/v1/calendar-link", undefined).then((made) => setPath(made.path ?? null)));
  }

  function end(): void {
    setAsking(null);
    void report(
      request("DELETE /api/v1/calendar-link", undefined).then(() => setPath(null)),
      t("The address no longer works."),
    );
  }

  return (
    <Screen title={t("Your calendar")} back={{ to: "/groups/events", label: t("Events") }}>
      <Lead of="calendar">
        {t(
          "Give a private address to your calendar app, and the events that you host or are going to will show there. Changes follow by themselves, though some apps take hours to look.",
        )}
      </Lead>
      {path && (
        <div className="panel pile">
          <CopyLink
            path={path}
            label={t("Your calendar address")}
            hint={t("It is shown only now. Keep it to yourself: whoever has it can see where you will be.")}
          />
          <a className="button main" href={`webcal://${location.host}${path}`}>
            <Icon name="calendar" />
            {t("Open in a calendar app")}
          </a>
        </div>
      )}
      <Fetched from={link}>
        {({ isOn }) =>
          isOn ? (
            <div className="pile">
              {!path && <Note tone="good">{t("Your address is on. If you have lost it, make a new one.")}</Note>}
              <div className="buttons">
                <Button onClick={() => setAsking("replace")}>{t("Make a new address")}</Button>
                <Button look="bad" onClick={() => setAsking("end")}>
                  {t("Turn off")}
                </Button>
              </div>
            </div>
          ) : (
            <Button look="main" icon="link" onClick={make}>
              {t("Make an address")}
            </Button>
          )
        }
      </Fetched>
      {asking && (
        <Confirm
          title={asking === "replace" ? t("Replace your address?") : t("Turn off your address?")}
          action={asking === "replace" ? t("Replace") : t("Turn off")}
          onConfirm={asking === "replace" ? make : end}
          onClose={() => setAsking(null)}
        >
          {t("Any calendar that uses the present address will stop getting your events.")}
        </Confirm>
      )}
    </Screen>
  );
}
