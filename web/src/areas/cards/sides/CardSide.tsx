import { lazy, type ReactElement, Suspense } from "react";
import type { MediaAt } from "../media/files";

const RichSide = lazy(() => import("./RichSide"));

export interface SideProps {
  text: string;
  rich?: boolean;
  language?: string;
  /** For a row or a button: on one line, with small pictures and nothing to press. */
  brief?: boolean;
  /** Plays its sounds once, when this becomes true. */
  plays?: boolean;
  /** Without this, pictures and sounds are the learner's own. */
  mediaAt?: MediaAt;
  className?: string;
}

/** One side of a card, in its own language and direction. Whatever was stored, it runs nothing and calls no other site. */
export function CardSide({ language, className = "", ...side }: SideProps): ReactElement {
  const Box = side.brief ? "bdi" : "div";
  return (
    <Box className={`${side.rich ? "rich" : "typed"} ${className}`} dir="auto" lang={language || undefined}>
      {side.rich ? (
        <Suspense>
          <RichSide {...side} />
        </Suspense>
      ) : (
        side.text
      )}
    </Box>
  );
}
