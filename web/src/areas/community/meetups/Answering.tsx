import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { report } from "../../../ui/report";
import { ordinal } from "../leaderboard/ordinal";
import { answerNames, type Meetup, placesLeft } from "./MeetupRow";

export function Answering({ meetup }: { meetup: Meetup }): ReactElement {
  const { id, answer } = meetup;
  const wouldWait = placesLeft(meetup) === 0 && answer !== "going";
  const choices = [
    ["going", answer === "waiting" ? answerNames.waiting : wouldWait ? t("Join waiting list") : answerNames.going],
    ["maybe", answerNames.maybe],
    ["no", t("No")],
  ] as const;
  const chosen = answer === "waiting" ? "going" : answer;
  const status = statusOf(meetup);
  return (
    <section className="panel hero pile">
      <h2>{t("Are you going?")}</h2>
      <div className="buttons answers-row">
        {choices.map(([value, label]) => (
          <Button
            key={value}
            look={chosen === value ? "main" : "plain"}
            icon={chosen === value ? "tick" : undefined}
            aria-pressed={chosen === value}
            onClick={() => report(request("PUT /api/v1/meetups/:id/answer", { answer: value }, { id }))}
          >
            {label}
          </Button>
        ))}
      </div>
      <p role="status" className={status ? undefined : "unseen"}>
        {status}
      </p>
    </section>
  );
}

function statusOf(meetup: Meetup): string {
  if (meetup.placeInQueue) {
    return t("It is full. You are {rank} on the waiting list, and will be told if a place comes free.", {
      rank: ordinal(meetup.placeInQueue),
    });
  }
  if (meetup.answer === "going") return t("You have a place. We will remind you beforehand.");
  const left = placesLeft(meetup);
  if (left === null) return "";
  return left > 0 ? plural(left, "{n} place left.", "{n} places left.") : t("It is full.");
}
