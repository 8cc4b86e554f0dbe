import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { FileButton } from "../../../ui/FileButton";
import { report } from "../../../ui/report";
import { shrink } from "../../cards/editor/shrink";
import { Picture } from "../questions/Rich";
import type { StoredPicture } from "./draft";

interface AddProps {
  label: string;
  isIcon?: boolean;
  onAdd: (picture: StoredPicture) => void;
}

export function AddPicture({ label, isIcon = false, onAdd }: AddProps): ReactElement {
  const [isBusy, setBusy] = useState(false);

  async function upload(file: File): Promise<void> {
    const isDrawn = file.type === "image/svg+xml" || file.type === "image/gif";
    const { id } = await request("POST /api/v1/question-pictures", isDrawn ? file : await shrink(file));
    onAdd({ picture: id, description: "" });
  }

  return (
    <span className={isIcon ? "picture-button" : "pile"} aria-busy={isBusy}>
      <FileButton
        icon={isBusy ? "clock" : "picture"}
        label={isBusy ? t("Adding…") : label}
        accept="image/*"
        onChoose={(file) => {
          setBusy(true);
          void report(upload(file)).then(() => setBusy(false));
        }}
      />
    </span>
  );
}

interface ChosenProps {
  name: string;
  picture: StoredPicture;
  onChange: (picture: StoredPicture | undefined) => void;
}

export function ChosenPicture({ name, picture, onChange }: ChosenProps): ReactElement {
  return (
    <div className="chosen-picture">
      <Picture figure={picture} />
      <TextField
        label={t("Describe {name}", { name })}
        hint={t("For a pupil who cannot see it. Do not give the answer away.")}
        value={picture.description}
        onChange={(description) => onChange({ ...picture, description })}
      />
      <IconButton icon="trash" label={t("Remove {name}", { name })} onClick={() => onChange(undefined)} />
    </div>
  );
}
