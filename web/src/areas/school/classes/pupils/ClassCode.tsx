import { type ReactElement, useState } from "react";
import type { Routes } from "swot-api";
import { request } from "../../../../device/data/request";
import { t } from "../../../../text/words";
import { Button } from "../../../../ui/Button";
import { CopyLink } from "../../../../ui/CopyLink";
import { Scannable } from "../../../../ui/Scannable";
import { attemptAsync, toast } from "../../../../ui/Toast";
import { useClassData } from "../classData";

export function ClassCode({ id }: { id: string }): ReactElement {
  const classroom = useClassData("GET /api/v1/classes/:id", { id });
  const [shown, setShown] = useState<Routes["POST /api/v1/classes/:id/code"]["reply"] | null>(null);
  const show = async (isNew: boolean): Promise<void> =>
    setShown(await request("POST /api/v1/classes/:id/code", { origin: location.origin, isNew }, { id }));

  async function close(): Promise<void> {
    await request("DELETE /api/v1/classes/:id/code", undefined, { id });
    setShown(null);
    toast(t("The code no longer works."));
    await classroom.reload();
  }

  const isOpen = shown !== null || classroom.value?.isOpen;
  return (
    <div className="panel pile">
      {shown && (
        <div className="own-code">
          <Scannable qr={shown.qr} label={t("The class’s code as a QR code")} />
          <output aria-label={t("Class code")}>
            <span>{shown.code.slice(0, 4)}</span> <span>{shown.code.slice(4)}</span>
          </output>
        </div>
      )}
      <p className="soft">
        {t("Pupils who have an account scan the code, or type it under Groups, Classes, Join a class.")}{" "}
        {t("Each then waits here for you to let them in.")}
      </p>
      {shown && <CopyLink path={`/classes/join/${shown.code}`} label={t("Or send them this link")} />}
      <div className="buttons">
        <Button onClick={() => attemptAsync(() => show(shown !== null))}>
          {shown ? t("Make a new code") : t("Show the code")}
        </Button>
        {isOpen && <Button onClick={() => attemptAsync(close)}>{t("Stop the code")}</Button>}
      </div>
    </div>
  );
}
