import { type ReactElement, useState } from "react";
import { useCell } from "../../device/cell";
import { askToKeepStorage } from "../../device/offline";
import { messageOf } from "../../device/refusal";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Meter } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { toast } from "../../ui/Toast";
import { download, downloads, type Edition, removeDownload } from "./downloads";
import { fetchEdition, type Outline } from "./useCourse";

export function DownloadPanel({ edition, latest }: { edition: Edition; latest?: Outline }): ReactElement {
  const { id } = edition.course;
  const version = useCell(downloads)[id];
  const [done, setDone] = useState<number | null>(null);
  const bytes = latest?.size ?? edition.files.reduce((sum, file) => sum + file.size, 0);
  const size = `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
  const complain = (error: unknown): void => toast(messageOf(error));

  async function start(): Promise<void> {
    setDone(0);
    askToKeepStorage();
    await fetchEdition(id)
      .then((fresh) => download(fresh, setDone))
      .catch(complain);
    setDone(null);
  }

  if (done !== null) {
    return (
      <div className="pile" role="status">
        Downloading… <Meter value={done} max={bytes} label={t("Downloaded")} />
      </div>
    );
  }
  if (!version) {
    return (
      <Button icon="download" onClick={start}>
        Download for offline ({size})
      </Button>
    );
  }
  return (
    <div className="pile">
      <Note tone="good">Downloaded ({size}). It works with no signal.</Note>
      <div className="buttons">
        {latest && latest.version !== version && <Button onClick={start}>{t("Download the new version")}</Button>}
        <Button icon="trash" onClick={() => removeDownload(id).catch(complain)}>
          {t("Remove download")}
        </Button>
      </div>
    </div>
  );
}
