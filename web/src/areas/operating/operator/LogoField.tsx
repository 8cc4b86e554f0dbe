import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { Logo } from "../../../device/Logo";
import { refreshSite } from "../../../device/site";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { FileButton } from "../../../ui/FileButton";
import { report } from "../../../ui/report";
import { pictureTypes } from "../../community/groups/fields";

/** A logo is saved as soon as it is chosen. */
export function LogoField({ hasLogo }: { hasLogo: boolean }): ReactElement {
  function upload(file: File): void {
    void report(request("PUT /api/v1/site/logo", file).then(refreshSite), t("Your logo is in place."));
  }

  function remove(): void {
    void report(request("DELETE /api/v1/site/logo", undefined).then(refreshSite), t("Your logo is gone."));
  }

  return (
    <div className="panel pile">
      <div className="beside">
        <Logo size={72} />
        <p className="grow soft small">
          {t("Your logo stands on the start screen, the browser’s tab and the installed app. A square one is best.")}
        </p>
      </div>
      <div className="buttons">
        <FileButton label={t("Choose a logo")} icon="upload" accept={pictureTypes} onChoose={upload} />
        {hasLogo && <Button onClick={remove}>{t("Remove logo")}</Button>}
      </div>
    </div>
  );
}
