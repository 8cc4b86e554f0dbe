import type { ReactElement } from "react";
import type { Catalogue } from "../../../rules/practice";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Tick } from "../../../ui/Field";

interface Props {
  label?: string;
  subjects: Catalogue["subjects"];
  value: string[];
  onChange: (topics: string[]) => void;
}

export function TopicPicker({ label = t("Topics"), subjects, value, onChange }: Props): ReactElement {
  const set = (ids: string[], isOn: boolean): void =>
    onChange([...value.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  return (
    <fieldset className="pile">
      <legend>{label}</legend>
      {subjects.map(({ id, title, topics }) => {
        const ids = topics.map((topic) => topic.id);
        const chosen = ids.filter((each) => value.includes(each)).length;
        return (
          <div key={id} className="panel passage">
            <Tick
              label={t("All of {subject}", { subject: said(title) })}
              value={chosen === ids.length}
              onChange={(isOn) => set(ids, isOn)}
            />
            <details>
              <summary>{plural(ids.length, "{chosen} of {n} topic", "{chosen} of {n} topics", { chosen })}</summary>
              <div className="pair tight">
                {topics.map((topic) => (
                  <Tick
                    key={topic.id}
                    label={said(topic.title)}
                    value={value.includes(topic.id)}
                    onChange={(isOn) => set([topic.id], isOn)}
                  />
                ))}
              </div>
            </details>
          </div>
        );
      })}
    </fieldset>
  );
}
