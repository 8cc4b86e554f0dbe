import type { ReactElement } from "react";
import { Logo } from "../device/Logo";
import { useCell } from "../ui/cell";
import { appName } from "../ui/Screen";

/** The head of the side rail. */
export function Brand(): ReactElement {
  const name = useCell(appName);
  return (
    <span className="brand">
      <Logo size={36} />
      <bdi className={name.length > 8 ? "small" : undefined}>{name}</bdi>
    </span>
  );
}
