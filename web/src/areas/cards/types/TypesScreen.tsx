import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";
import { SelectField, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Cover, Row } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { wayBack } from "../stacks/wayBack";
import { typeName } from "./typeName";

export default function TypesScreen(): ReactElement {
  const own = useAnswer("noteTypes", {}).filter(({ builtIn }) => !builtIn);
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button look="main" icon="plus" onClick={() => setAdding(true)}>
      {t("New note type")}
    </Button>
  );
  const about = t("A note type names the fields that you fill in, and lays them out as one or more cards.");
  return (
    <Screen title={t("Note types")} back={wayBack(null)}>
      {own.length === 0 ? (
        <Empty icon="cards" title={t("No note types of your own yet")} text={about}>
          {add}
        </Empty>
      ) : (
        <>
          <p className="soft">{about}</p>
          <ul className="rows">
            {own.map(({ id, name, fields }, place) => (
              <Row
                key={id}
                to={`/note-types/${id}`}
                cover={<Cover icon="cards" tint={place % 6} />}
                title={name}
                detail={fields.filter(Boolean).slice(0, 6).join(", ")}
              />
            ))}
          </ul>
          {add}
        </>
      )}
      {isAdding && <NewType onClose={() => setAdding(false)} />}
    </Screen>
  );
}

function NewType({ onClose }: { onClose: () => void }): ReactElement {
  const models = useAnswer("noteTypes", {}).filter(({ kind }) => kind !== "occlusion");
  const [name, setName] = useState("");
  const [like, setLike] = useState(models[0]?.id ?? "");
  return (
    <Dialog title={t("New note type")} onClose={onClose}>
      <Form
        action={t("Make note type")}
        onSubmit={() => go(`/note-types/${act("addNoteType", { name, like })}`)}
        others={<Button onClick={onClose}>{t("Cancel")}</Button>}
      >
        <TextField label={t("Name")} value={name} onChange={setName} />
        <SelectField
          label={t("Start from")}
          options={models.map((type) => [type.id, typeName(type)])}
          value={like}
          onChange={setLike}
        />
      </Form>
    </Dialog>
  );
}
