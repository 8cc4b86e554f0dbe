import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { account } from "../../device/account";
import { Button, ButtonLink } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Cover, Row } from "../../ui/Row";
import { Screen } from "../../ui/Screen";
import { count } from "../../ui/words";
import { call, useClassData } from "./classData";
import { Loaded } from "./Loaded";

export function ClassesScreen(): ReactElement {
  const classes = useClassData("GET /api/v1/classes", { isKept: true });
  const [name, setName] = useState<string | null>(null);
  const mayTeach = !account.get()?.isChild;

  async function start(): Promise<void> {
    const { id } = await call("POST /api/v1/classes", { name: name ?? "" });
    go(`/classes/${id}/add`);
  }

  const buttons = (
    <>
      <ButtonLink to="/classes/join" look={mayTeach ? "plain" : "main"}>
        Join a class
      </ButtonLink>
      {mayTeach && (
        <Button look="main" onClick={() => setName("")}>
          Start a class
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Classes" back={{ to: "/groups", label: "Groups" }}>
      <Loaded from={classes}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon="school"
              title="No classes yet"
              text={
                mayTeach
                  ? "Set work, hold a live quiz and see who needs help. Pupils need no email address."
                  : "Ask your tutor for your class’s code."
              }
            >
              {buttons}
            </Empty>
          ) : (
            <>
              <ul className="rows">
                {items.map((each) => (
                  <Row
                    key={each.id}
                    to={`/classes/${each.id}`}
                    cover={<Cover icon="school" tint={each.isTutor ? 1 : 4} />}
                    title={each.name}
                    detail={
                      each.isTutor ? `You teach ${count(each.pupilCount ?? 0, "pupil")}` : `With ${each.tutorName}`
                    }
                  />
                ))}
              </ul>
              <div className="buttons">{buttons}</div>
            </>
          )
        }
      </Loaded>
      {mayTeach && (
        <ul className="rows">
          <Row to="/banks" cover={<Cover icon="table" />} title="Question banks" detail="Bring your own questions" />
        </ul>
      )}
      {name !== null && (
        <Dialog title="Start a class" onClose={() => setName(null)}>
          <Form action="Make the class" onSubmit={start}>
            <TextField
              label="Name of the class"
              hint="Such as Year 5 Saturday"
              maxLength={80}
              value={name}
              onChange={setName}
            />
          </Form>
        </Dialog>
      )}
    </Screen>
  );
}
