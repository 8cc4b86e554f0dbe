import { type ReactElement, useState } from "react";
import { act, ask } from "../../../device/studyData";
import type { Survey } from "../../../rules/progress";
import { dated } from "../../../text/formats";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { SelectField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Picks } from "../../../ui/Picks";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { useCatalogue } from "../courses/useCourse";

const blank: Survey = { student: "", interests: [], knows: [], goals: [], formats: [], medium: "", reminder: null };
/** The topics of the starter stacks. */
const subjects = {
  languages: t("Languages"),
  maths: t("Maths"),
  reading: t("Reading|the school subject"),
  science: t("Science"),
  geography: t("Geography"),
  history: t("History"),
  music: t("Music"),
};

const students = {
  primary: t("Primary school"),
  secondary: t("Secondary school"),
  college: t("College"),
  university: t("University"),
  adult: t("On my own"),
};
const goals = {
  exams: t("Do well in exams"),
  money: t("Be good with money"),
  organised: t("Get organised"),
  independence: t("Look after myself"),
};
const formats = {
  single: t("Pick one"),
  trueOrFalse: t("True or false"),
  several: t("Pick several"),
  matching: t("Matching"),
};
const media = { text: t("Reading"), audio: t("Listening"), video: t("Watching") };

const times = Array.from({ length: 33 }, (_, index): [string, string] => [
  String(360 + index * 30),
  dated(new Date(2000, 0, 1, 6, index * 30), {
    hour: "numeric",
    minute: "2-digit",
    hourCycle: "h12",
  }),
]);

export default function SurveyScreen(): ReactElement {
  const [saved] = useState(() => ask("courseProgress", {}).survey);
  const [survey, setSurvey] = useState(saved ?? blank);
  const change = (more: Partial<Survey>): void => setSurvey({ ...survey, ...more });
  const names = [...new Set(useCatalogue().value?.map(({ topic }) => topic))].sort();
  const topics = names.map((name): [string, string] => [name.toLowerCase(), name]);

  function save(): void {
    act("record", { event: { type: "surveyAnswered", ...survey } });
    go("/", { replace: true });
  }

  return (
    <Screen
      title={t("How I like to learn")}
      tools={
        <ButtonLink to="/" look="quiet">
          {saved ? t("Cancel") : t("Skip")}
        </ButtonLink>
      }
    >
      <p className="soft">
        {t("This takes about a minute. Leave out any question. You can change your answers later in Me.")}
      </p>
      <Form action={t("Save")} onSubmit={save}>
        <Picks
          isSingle
          label={t("Where do you study?")}
          options={Object.entries(students)}
          value={[survey.student]}
          onChange={([student]) => change({ student })}
        />
        <Picks
          label={t("What do you want to do?")}
          options={Object.entries(goals)}
          value={survey.goals}
          onChange={(chosen) => change({ goals: chosen })}
        />
        <Picks
          label={t("What interests you?")}
          options={[...new Map([...topics, ...Object.entries(subjects)])]}
          value={survey.interests}
          onChange={(interests) => change({ interests })}
        />
        {topics.length > 0 && (
          <Picks
            label={t("What do you know well already?")}
            options={topics}
            value={survey.knows}
            onChange={(knows) => change({ knows })}
          />
        )}
        <Picks
          label={t("Which questions do you like?")}
          options={Object.entries(formats)}
          value={survey.formats}
          onChange={(chosen) => change({ formats: chosen })}
        />
        <Picks
          isSingle
          label={t("Which do you like best?")}
          options={Object.entries(media)}
          value={[survey.medium]}
          onChange={([medium]) => change({ medium })}
        />
        <SelectField
          label={t("When shall we remind you?")}
          hint={t("Only when something is due and you have not studied. Reminders need an account.")}
          options={[["", t("No reminder")], ...times]}
          value={String(survey.reminder ?? "")}
          onChange={(time) => change({ reminder: time ? Number(time) : null })}
        />
      </Form>
    </Screen>
  );
}
