import { type ReactElement, useMemo, useState } from "react";
import { useCardRules } from "../../../rules/cards";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import type { MediaAt } from "../media/files";
import { CardSide } from "../sides/CardSide";
import { MaskedPicture } from "./MaskedPicture";
import { MaskShape } from "./MaskShape";

interface Props {
  masks: string;
  image: string;
  header: string;
  extra: string;
  /** Which of its note's cards this is. */
  number: number;
  isBack: boolean;
  mediaAt?: MediaAt;
}

/** One side of a card that asks what is under a mask. */
export default function OcclusionFace({ masks, image, header, extra, number, isBack, mediaAt }: Props): ReactElement {
  const rules = useCardRules();
  const drawn = useMemo(
    () => rules.call("drawnMasks", { field: masks, number, isBack }).result,
    [rules, masks, number, isBack],
  );
  const [uncovered, setUncovered] = useState<typeof drawn | null>(null);
  const isBare = uncovered === drawn;
  const shown = drawn.filter(({ role }) => !isBare || role !== "covered");
  const description = isBack
    ? t("A picture, with the answer outlined")
    : t("A picture. What is under the question mark?");
  return (
    <div className="occlusion">
      {header && <CardSide text={header} rich mediaAt={mediaAt} className="large" />}
      <MaskedPicture key={image} image={image} description={description} mediaAt={mediaAt}>
        {(size) => (
          <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
            {[...shown.entries()].map(([place, { mask, role }]) => (
              <g key={place} className={`mask ${role}-mask`}>
                <MaskShape
                  mask={mask}
                  size={size}
                  sign={role === "asked" ? "?" : undefined}
                  hasOwnFill={role === "covered" || role === "label"}
                />
              </g>
            ))}
          </svg>
        )}
      </MaskedPicture>
      {isBack && drawn.some(({ role }) => role === "covered") && (
        <Button
          look="quiet"
          aria-pressed={isBare}
          // The card that it stands on must not take this for a tap or a swipe.
          onPointerDown={(event) => event.stopPropagation()}
          onClick={(event) => {
            event.stopPropagation();
            setUncovered(isBare ? null : drawn);
          }}
        >
          {t("Uncover the rest")}
        </Button>
      )}
      {isBack && extra && <CardSide text={extra} rich plays mediaAt={mediaAt} />}
    </div>
  );
}
