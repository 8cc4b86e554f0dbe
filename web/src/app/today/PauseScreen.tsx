import type { ReactElement } from "react";
import { Ending } from "../../areas/accounts/rewards/Ending";
import { plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { extendRun, nextStop } from "../../ui/run";
import { Scene } from "../../ui/Scene";
import { Title } from "../../ui/Screen";

const extraMinutes = 5;

/** Where a run ends when the learner's minutes do. */
export default function PauseScreen(): ReactElement {
  return (
    <div className="study paused">
      <Title text={t("Time to stop")} isHidden />
      <Ending
        title={t("That is your time. Well done!")}
        text={t("The rest will wait for you.")}
        picture={<Scene of="hourglass" />}
        others={
          nextStop() && (
            <Button onClick={() => extendRun(extraMinutes)}>
              {plural(extraMinutes, "{n} more minute", "{n} more minutes")}
            </Button>
          )
        }
        main={
          <ButtonLink to="/" look="main">
            {t("Back to Today")}
          </ButtonLink>
        }
      />
    </div>
  );
}
