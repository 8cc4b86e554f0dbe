import type { ReactElement } from "react";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  icon: IconName;
  look?: "main" | "plain";
  accept: string;
  onChoose: (file: File) => void;
}

export function FileButton({ label, icon, look = "plain", accept, onChoose }: Props): ReactElement {
  return (
    <label className={`button ${look} file`}>
      <Icon name={icon} />
      {label}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={(event) => {
          const file = event.target.files?.[0];
          if (file) onChoose(file);
          // So that the same file can be chosen again once it is mended.
          event.target.value = "";
        }}
      />
    </label>
  );
}
