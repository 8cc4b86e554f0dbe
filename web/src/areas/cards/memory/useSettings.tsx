import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Plan, Stack } from "../../../rules/study";
import type { StudyPlanSetting as Setting } from "../../../rules/types";
import { rich } from "../../../text/rich";

type Values = Plan & Pick<Stack, "newPerDay">;

export interface Settings {
  values: Values;
  change: (more: Partial<Values>) => void;
  /** A control, with a line that says whose setting it shows, or that gives it back to the stack's parent. */
  shown: (setting: Setting, control: ReactElement, onFollow?: () => void) => ReactElement;
  /** `typed` are changes that could not be read until now. */
  save: (typed: Partial<Plan>) => void;
}

function valuesOf(stack: Stack): Values {
  return { ...stack.plan, newPerDay: stack.newPerDay };
}

/** A stack's settings while they are being edited. Only what is touched is saved, so another device's changes hold. */
export function useSettings(stack: Stack): Settings {
  const parent = useAnswer("stack", { stack: stack.parent ?? stack.id });
  const [changes, setChanges] = useState<Partial<Values>>({});
  const [chosen, setChosen] = useState<Setting[]>();
  const inherits = chosen ?? stack.plan.inherits;
  const followed = Object.fromEntries(inherits.map((setting) => [setting, valuesOf(parent)[setting]]));

  function change(more: Partial<Values>): void {
    setChanges({ ...changes, ...more });
    if (stack.parent) setChosen(inherits.filter((setting) => !(setting in more)));
  }

  function shown(setting: Setting, control: ReactElement, onFollow?: () => void): ReactElement {
    if (!stack.parent) return control;
    const title = parent.title;
    function follow(): void {
      setChosen([...inherits, setting]);
      onFollow?.();
    }
    return (
      <div className="pile tight">
        {control}
        <p className="soft small">
          {inherits.includes(setting)
            ? rich("Follows {title}.|a setting is the same as in that stack", { title })
            : rich("This stack’s own. <button>Follow {title}</button>", {
                title,
                button: <button type="button" className="link" onClick={follow} />,
              })}
        </p>
      </div>
    );
  }

  function save(typed: Partial<Plan>): void {
    const { newPerDay, ...plan } = changes;
    act("editPlan", { stack: stack.id, plan: { ...plan, ...typed, inherits: chosen } });
    if (!inherits.includes("newPerDay")) act("editStack", { stack: stack.id, fields: { newPerDay } });
  }

  return { values: { ...valuesOf(stack), ...changes, ...followed }, change, shown, save };
}
