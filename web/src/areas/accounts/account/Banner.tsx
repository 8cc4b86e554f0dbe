import type { ReactElement } from "react";
import { useSheet } from "../../../device/useSheet";
import { Icon, type IconName } from "../../../ui/Icon";
import sheet from "./banner.lazy.css";

/** For a screen whose banner comes after its title. Waiting for the styles then would hide the title, and drop the focus. */
export function useBannerStyles(): void {
  useSheet(sheet);
}

/** A drawing across the top of a panel, for an invitation, a group or an event that has no picture. */
export function Banner({ icon, tint }: { icon: IconName; tint: number }): ReactElement {
  useBannerStyles();
  return (
    <span className="banner" data-tint={tint}>
      <span>
        <Icon name={icon} />
      </span>
    </span>
  );
}
