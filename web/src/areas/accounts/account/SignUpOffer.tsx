import type { ComponentProps, ReactElement } from "react";
import { Empty } from "../../../ui/Empty";
import { WaysIn } from "./WaysIn";

/** What a guest sees in place of something that needs an account. */
export function SignUpOffer(props: Omit<ComponentProps<typeof Empty>, "children">): ReactElement {
  return (
    <Empty {...props}>
      <WaysIn />
    </Empty>
  );
}
