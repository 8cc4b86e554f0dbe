import { type ReactElement, useState } from "react";
import { t } from "../text/words";
import { Button } from "./Button";
import { TextField } from "./Field";

/** An address on this server, to be passed on. */
export function CopyLink({
  path,
  label = t("Link"),
  hint,
}: {
  path: string;
  label?: string;
  hint?: string;
}): ReactElement {
  const link = location.origin + path;
  const [copied, setCopied] = useState("");
  return (
    <div className="pile">
      <TextField
        label={label}
        hint={hint}
        readOnly
        value={link}
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
      />
      {/* A browser has no clipboard to offer over plain HTTP. */}
      {navigator.clipboard && (
        <Button
          icon={copied === link ? "tick" : "link"}
          onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(link))}
        >
          {copied === link ? t("Copied") : t("Copy link")}
        </Button>
      )}
    </div>
  );
}
