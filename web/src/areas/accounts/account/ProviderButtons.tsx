import type { ReactElement } from "react";
import { api } from "../../../device/api";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { attemptAsync } from "../../../ui/Toast";
import type { DeviceChoice } from "./AccountFields";
import { noteDestination } from "./destination";
import type { Options } from "./options";

interface Props {
  options: Options | null;
  device: DeviceChoice;
}

export function ProviderButtons({ options, device }: Props): ReactElement | null {
  if (!options?.providers.length) return null;
  async function leaveFor(id: string): Promise<void> {
    const { url } = await api("POST /api/v1/providers/:id/visits", device, { id });
    noteDestination();
    location.assign(url);
  }
  return (
    <div className="pile">
      <p className="soft">{t("Or, if you are {age} or older:", { age: options.fullAccountAge })}</p>
      {options.providers.map(({ id, name }) => (
        <Button key={id} onClick={() => attemptAsync(() => leaveFor(id))}>
          {t("Continue with {name}", { name })}
        </Button>
      ))}
    </div>
  );
}
