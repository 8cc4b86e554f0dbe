import type { ReactElement } from "react";
import { useCell } from "../ui/cell";
import { siteLogo } from "./site";

/** The operator's logo, or Swot's where there is none or it cannot be fetched. It always stands beside a name. */
export function Logo({ size }: { size: number }): ReactElement {
  const onError = (): void => siteLogo.set("/icon.svg");
  return <img className="logo" src={useCell(siteLogo)} alt="" width={size} height={size} onError={onError} />;
}
