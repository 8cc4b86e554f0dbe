import type { ReactElement } from "react";
import { plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { extendRun, nextStop } from "../../ui/run";
import { Title } from "../../ui/Screen";

const extraMinutes = 5;

/** Where a run ends when the learner's minutes do. */
export default function PauseScreen(): ReactElement {
  return (
    <div className="study paused">
      <Title text={t("Time to stop")} isHidden />
      <Empty icon="star" title={t("That is your time. Well done!")} text={t("The rest will wait for you.")}>
        {nextStop() && (
          <Button onClick={() => extendRun(extraMinutes)}>
            {plural(extraMinutes, "{n} more minute", "{n} more minutes")}
          </Button>
        )}
        <ButtonLink to="/" look="main">
          {t("Back to Today")}
        </ButtonLink>
      </Empty>
    </div>
  );
}
