import { type ReactElement, type ReactNode, useState } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { TextField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Link } from "../../../ui/Link";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { attemptAsync } from "../../../ui/Toast";
import { type Classroom, useClassData } from "./classData";

const parts = [
  ["work", t("Work|that a tutor has set"), ""],
  ["results", t("Results"), "/results"],
  ["pupils", t("Pupils"), "/pupils"],
  ["board", t("Board|a class's noticeboard"), "/board"],
] as const;

interface Props {
  id: string;
  part: (typeof parts)[number][0];
  children: (classroom: Classroom) => ReactNode;
}

/** A class's name, and for its tutor its four parts and its settings. */
export function ClassFrame({ id, part, children }: Props): ReactElement {
  const fetched = useClassData("GET /api/v1/classes/:id", { id, isKept: true });
  const [isSetting, setSetting] = useState(false);
  const classroom = fetched.value;
  return (
    <Screen
      title={classroom?.name ?? t("Class")}
      above={classroom && !classroom.isTutor && t("With {tutorName}", { tutorName: classroom.tutorName })}
      isWide={classroom?.isTutor}
      back={{ to: "/classes", label: t("Classes") }}
      tools={
        classroom?.isTutor && <IconButton icon="sliders" label={t("Class settings")} onClick={() => setSetting(true)} />
      }
    >
      {classroom?.isTutor && (
        <nav className="switcher class-parts" aria-label={t("Class")}>
          {parts.map(([each, name, path]) => (
            <Link key={each} to={`/classes/${id}${path}`} aria-current={each === part ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
      )}
      {classroom ? children(classroom) : <Fetched from={fetched}>{children}</Fetched>}
      {isSetting && classroom && (
        <Settings classroom={classroom} onChange={fetched.set} onClose={() => setSetting(false)} />
      )}
    </Screen>
  );
}

interface SettingsProps {
  classroom: Classroom;
  onChange: (classroom: Classroom) => void;
  onClose: () => void;
}

function Settings({ classroom, onChange, onClose }: SettingsProps): ReactElement {
  const { id } = classroom;
  const [name, setName] = useState(classroom.name);
  const [hasChat, setChat] = useState(classroom.hasChat);
  const [isDeleting, setDeleting] = useState(false);

  async function save(): Promise<void> {
    onChange(await request("PATCH /api/v1/classes/:id", { name, hasChat }, { id }));
    onClose();
  }

  async function remove(): Promise<void> {
    onClose();
    await request("DELETE /api/v1/classes/:id", undefined, { id });
    go("/classes", { replace: true });
  }

  if (isDeleting) {
    return (
      <Confirm
        title={t("Delete this class?")}
        action={t("Delete the class")}
        isDanger
        onConfirm={() => attemptAsync(remove)}
        onClose={onClose}
      >
        {t(
          "Its work and marks go for good, so export them first. Pupils keep their accounts, but you can no longer reset their passwords. Accounts that were never used are deleted.",
        )}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("Class settings")} onClose={onClose}>
      <Form
        action={t("Save")}
        onSubmit={save}
        others={
          <Button look="bad" onClick={() => setDeleting(true)}>
            {t("Delete the class")}
          </Button>
        }
      >
        <TextField label={t("Name of the class")} maxLength={80} value={name} onChange={setName} />
        <Tick
          label={t("Class chat")}
          hint={t("Pupils can write to the whole class. You see every message.")}
          value={hasChat}
          onChange={setChat}
        />
      </Form>
    </Dialog>
  );
}
