import { type ReactElement, useCallback, useState } from "react";
import { request } from "../../../device/data/request";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { isRefusal } from "../../../text/refusal";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Cover } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";

export function JoinScreen({ code }: { code?: string }): ReactElement {
  return (
    <Screen title={t("Join a class")} back={{ to: "/classes", label: t("Classes") }}>
      {code ? <Invitation code={code} /> : <TypeCode />}
    </Screen>
  );
}

function TypeCode(): ReactElement {
  const [typed, setTyped] = useState("");

  async function check(): Promise<void> {
    await request("POST /api/v1/class-code/check", { code: typed });
    go(`/classes/join/${typed.replace(/\W/g, "")}`);
  }

  return (
    <Form action={t("Find my class")} onSubmit={check}>
      <TextField
        label={t("Class code")}
        hint={t("Your tutor has it. You can also scan their QR code with your camera.")}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}

function Invitation({ code }: { code: string }): ReactElement {
  const found = useFetched(useCallback(() => request("POST /api/v1/class-code/check", { code }), [code]));
  if (found.problem && isRefusal(found.problem, "wrongCode", "refusedByParent")) {
    return (
      <>
        <Note tone="bad">{found.problem.message}</Note>
        <TypeCode />
      </>
    );
  }
  if (!found.value) return <Waiting on={found} />;

  async function join(): Promise<void> {
    const { id, standing } = await request("POST /api/v1/class-code/use", { code });
    go(standing === "member" ? `/classes/${id}` : "/classes", { replace: true });
  }

  const { name, tutorName } = found.value;
  return (
    <Form
      action={found.value.standing === "member" ? t("Open this class") : t("Ask to join")}
      onSubmit={join}
      others={<ButtonLink to="/classes">{t("Not now")}</ButtonLink>}
    >
      <div className="panel hero beside">
        <Cover icon="school" tint={1} />
        <div className="grow">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p className="soft">{rich("With {tutorName}", { tutorName })}</p>
        </div>
      </div>
      <p>
        {t(
          "Your tutor will see your name, your username and the work that they set you. Your other study stays private. Join only if you know them.",
        )}
      </p>
    </Form>
  );
}
