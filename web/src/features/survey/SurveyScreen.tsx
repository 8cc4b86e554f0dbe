import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { act, ask } from "../../device/desk";
import type { Survey } from "../../rules/progress";
import { ButtonLink } from "../../ui/Button";
import { SelectField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Picks } from "../../ui/Picks";
import { Screen } from "../../ui/Screen";
import { useCatalogue } from "../courses/useCourse";

const blank: Survey = { student: "", interests: [], knows: [], goals: [], formats: [], medium: "", reminder: null };
/** The topics of the starter stacks. */
const subjects = ["Languages", "Maths", "Reading", "Science", "Geography", "History", "Music"];

const students = {
  primary: "Primary school",
  secondary: "Secondary school",
  college: "College",
  university: "University",
  adult: "On my own",
};
const goals = {
  exams: "Do well in exams",
  money: "Be good with money",
  organised: "Get organised",
  independence: "Look after myself",
};
const formats = { single: "Pick one", trueOrFalse: "True or false", several: "Pick several", matching: "Matching" };
const media = { text: "Reading", audio: "Listening", video: "Watching" };

const times = Array.from({ length: 33 }, (_, index): [string, string] => [
  String(360 + index * 30),
  new Date(2000, 0, 1, 6, index * 30).toLocaleTimeString("en-GB", {
    hour: "numeric",
    minute: "2-digit",
    hourCycle: "h12",
  }),
]);

export default function SurveyScreen(): ReactElement {
  const [saved] = useState(() => ask("courseProgress", {}).survey);
  const [survey, setSurvey] = useState(saved ?? blank);
  const change = (more: Partial<Survey>): void => setSurvey({ ...survey, ...more });
  const topics = [...new Set(useCatalogue().value?.map(({ topic }) => topic))].sort();
  const named = (names: string[]): [string, string][] => [...new Set(names)].map((name) => [name.toLowerCase(), name]);

  function save(): void {
    act("record", { event: { type: "surveyAnswered", ...survey } });
    go("/", { replace: true });
  }

  return (
    <Screen
      title="How I like to learn"
      tools={
        <ButtonLink to="/" look="quiet">
          {saved ? "Cancel" : "Skip"}
        </ButtonLink>
      }
    >
      <p className="soft">
        This takes about a minute. Leave out any question. You can change your answers later in Me.
      </p>
      <Form action="Save" onSubmit={save}>
        <Picks
          isSingle
          label="Where do you study?"
          options={Object.entries(students)}
          value={[survey.student]}
          onChange={([student]) => change({ student })}
        />
        <Picks
          label="What do you want to do?"
          options={Object.entries(goals)}
          value={survey.goals}
          onChange={(chosen) => change({ goals: chosen })}
        />
        <Picks
          label="What interests you?"
          options={named([...topics, ...subjects])}
          value={survey.interests}
          onChange={(interests) => change({ interests })}
        />
        {topics.length > 0 && (
          <Picks
            label="What do you know well already?"
            options={named(topics)}
            value={survey.knows}
            onChange={(knows) => change({ knows })}
          />
        )}
        <Picks
          label="Which questions do you like?"
          options={Object.entries(formats)}
          value={survey.formats}
          onChange={(chosen) => change({ formats: chosen })}
        />
        <Picks
          isSingle
          label="Which do you like best?"
          options={Object.entries(media)}
          value={[survey.medium]}
          onChange={([medium]) => change({ medium })}
        />
        <SelectField
          label="When shall we remind you?"
          hint="Only when something is due and you have not studied. Reminders need an account."
          options={[["", "No reminder"], ...times]}
          value={String(survey.reminder ?? "")}
          onChange={(time) => change({ reminder: time ? Number(time) : null })}
        />
      </Form>
    </Screen>
  );
}
