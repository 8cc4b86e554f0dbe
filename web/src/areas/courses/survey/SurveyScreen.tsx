import { type ReactElement, useEffect, useRef, useState } from "react";
import { account } from "../../../device/account";
import { act, ask } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { blankSurvey, type Survey } from "../../../rules/progress";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Meter } from "../../../ui/Meter";
import { Picks } from "../../../ui/Picks";
import { go } from "../../../ui/router";
import { Title } from "../../../ui/Screen";
import { ReminderField } from "../../accounts/notices/ReminderField";
import { interestKey, interestOptions } from "./interests";
import sheet from "./survey.lazy.css";
import { type Tile, Tiles } from "./Tiles";

const students: Tile[] = [
  ["primary", t("Primary school"), "shapes"],
  ["secondary", t("Secondary school"), "flask"],
  ["college", t("College"), "book"],
  ["university", t("University"), "school"],
  ["adult", t("On my own"), "home"],
];
const goals: Tile[] = [
  ["exams", t("Do well in exams"), "star"],
  ["money", t("Be good with money"), "chart"],
  ["organised", t("Get organised"), "calendar"],
  ["independence", t("Look after myself"), "heart"],
];
const media: Tile[] = [
  ["text", t("Reading"), "text"],
  ["audio", t("Listening"), "sound"],
  ["video", t("Watching"), "play"],
];
const formats: Tile[] = [
  ["single", t("Pick one"), "flag"],
  ["trueOrFalse", t("True or false"), "help"],
  ["several", t("Pick several"), "grid"],
  ["matching", t("Matching"), "swap"],
];
/** As many as a profile holds. */
const mostInterests = 10;

interface StepProps {
  survey: Survey;
  change: (more: Partial<Survey>) => void;
}

const steps = [AboutYou, Interests, Ways];

export default function SurveyScreen(): ReactElement {
  useSheet(sheet);
  const [saved] = useState(() => ask("courseProgress", {}).survey);
  const [survey, setSurvey] = useState<Survey>(history.state?.survey ?? saved ?? blankSurvey);
  const [step, setStep] = useState<number>(history.state?.step ?? 0);
  const page = useRef<HTMLElement>(null);
  const shown = useRef(step);
  const Step = steps[step] ?? AboutYou;
  const isLast = step === steps.length - 1;

  // A reload keeps the place.
  useEffect(() => history.replaceState({ survey, step }, ""), [survey, step]);
  useEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    page.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  function save(): void {
    act("record", { event: { type: "surveyAnswered", ...survey } });
    go("/", { replace: true });
  }

  return (
    <div className="study">
      <div className="study-bar">
        <Meter value={step + 1} max={steps.length} label={t("Progress")} />
        <ButtonLink to="/" look="quiet">
          {saved ? t("Cancel") : t("Skip")}
        </ButtonLink>
      </div>
      <Title text={t("How I like to learn")} isHidden />
      <section
        ref={page}
        tabIndex={-1}
        className="survey"
        aria-label={t("Step {step} of {steps}", { step: step + 1, steps: steps.length })}
      >
        <Step survey={survey} change={(more) => setSurvey({ ...survey, ...more })} />
      </section>
      <div className="study-actions buttons side-by-side">
        {step > 0 && <Button onClick={() => setStep(step - 1)}>{t("Back|to the page before")}</Button>}
        <Button look="main" onClick={isLast ? save : () => setStep(step + 1)}>
          {isLast ? t("Save") : t("Next")}
        </Button>
      </div>
    </div>
  );
}

function AboutYou({ survey, change }: StepProps): ReactElement {
  return (
    <>
      <Tiles
        label={t("Where do you study?")}
        hint={t("Three quick steps find your best start.")}
        most={1}
        options={students}
        value={[survey.student]}
        onChange={([student]) => change({ student })}
      />
      <Tiles
        label={t("What do you want to do?")}
        options={goals}
        value={survey.goals}
        onChange={(chosen) => change({ goals: chosen })}
      />
    </>
  );
}

function Interests({ survey, change }: StepProps): ReactElement {
  // One of the learner's own words stays a tile when it is unticked.
  const [options] = useState(() => interestOptions([...survey.interests, ...survey.knows]));
  return (
    <>
      <Tiles
        label={t("What interests you?")}
        hint={
          useCell(account)
            ? t("Choose up to {most}. They show on your profile.", { most: mostInterests })
            : t("Choose up to {most}. If you sign up, they show on your profile.", { most: mostInterests })
        }
        most={mostInterests}
        options={options}
        value={survey.interests.map(interestKey)}
        onChange={(interests) => change({ interests })}
      />
      <details>
        <summary>{t("I know some of these already")}</summary>
        <Picks
          label={t("What do you know well already?")}
          options={options.map(([key, name]) => [key, name])}
          value={survey.knows}
          onChange={(knows) => change({ knows })}
        />
      </details>
    </>
  );
}

function Ways({ survey, change }: StepProps): ReactElement {
  return (
    <>
      <Tiles
        label={t("How should a lesson begin?")}
        most={1}
        options={media}
        value={[survey.medium]}
        onChange={([medium]) => change({ medium })}
      />
      <Tiles
        label={t("Which questions do you like?")}
        options={formats}
        value={survey.formats}
        onChange={(chosen) => change({ formats: chosen })}
      />
      <ReminderField value={survey.reminder} onChange={(reminder) => change({ reminder })} />
    </>
  );
}
