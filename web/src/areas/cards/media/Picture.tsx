import { type ReactElement, useEffect, useState } from "react";
import { mediaEdition } from "../../../device/mediaStore";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { addressOf, type MediaAt, ownFile } from "./files";

interface Props {
  id: string;
  description: string;
  mediaAt?: MediaAt;
}

/** A card's picture. Its description stands in for it until it is on the device. */
export function Picture({ id, description, mediaAt }: Props): ReactElement {
  const own = useOwnPicture(mediaAt ? null : id);
  const address = mediaAt ? mediaAt(id) : own;
  const [broken, setBroken] = useState("");
  if (address === undefined) return <span className="picture-to-come" />;
  if (address === null || address === broken) {
    return (
      <span className="absent-picture">
        <Icon name="picture" /> {description || t("A picture that is not on this device")}
      </span>
    );
  }
  return <img src={address} alt={description || t("Picture")} draggable={false} onError={() => setBroken(address)} />;
}

/** Undefined while it is being looked for, and null while it cannot be had. */
function useOwnPicture(id: string | null): string | null | undefined {
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    if (!id) return;
    let [found, isGone, timer] = ["", false, 0];
    let stopWaiting = (): void => {};
    async function look(file: string): Promise<void> {
      stopWaiting();
      found = await ownFile(file).then(addressOf, () => "");
      if (isGone) return URL.revokeObjectURL(found);
      setAddress(found || null);
      if (found) return;
      stopWaiting = mediaEdition.watch(() => {
        stopWaiting();
        timer = setTimeout(() => look(file), 1000);
      });
    }
    void look(id);
    return () => {
      isGone = true;
      stopWaiting();
      clearTimeout(timer);
      URL.revokeObjectURL(found);
    };
  }, [id]);
  return address;
}
