import type { ReactElement } from "react";
import { siteName } from "../../device/site";
import { rich } from "../../text/rich";
import { t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Screen } from "../../ui/Screen";
import { Answers } from "./Answers";

const items: [string, string][] = [
  [
    t("On this device"),
    t(
      "Your stacks, answers, scores and mistakes are kept in this browser, with your colours, your text size and any courses you download. As a guest, that is the only copy. Clearing the browser's data erases it.",
    ),
  ],
  [
    t("On the server"),
    t(
      "If you sign up, the server keeps a copy of your work, so that your other devices can have it. It also keeps your name, username, date of birth, your email if you give one, and a scrambled form of your password. Your profile, friends and notifications are there too. Whoever runs the server can reach all of it.",
    ),
  ],
  [
    t("What is never done"),
    t(
      "Swot has no adverts and no trackers. It uses cookies only to keep you signed in. Reading aloud uses a voice on your own device.",
    ),
  ],
  [t("Removing it"), t("In Me you can erase your progress, take a copy of your data, or delete your account.")],
  [
    t("Who wrote the content"),
    t(
      "The starter stacks, word lists, passages and courses are model-written: an AI model made them. They may have mistakes. The voice in the courses is synthetic. Swot is not connected with any exam board.",
    ),
  ],
];

export default function AboutScreen(): ReactElement {
  const name = useCell(siteName);
  return (
    <Screen title={t("About")} back={{ to: "/me", label: t("Me") }}>
      <p>
        {t("Swot is free software under the MIT licence.")} {name && rich("This copy is run by {name}.", { name })}
      </p>
      <Answers items={items} />
      <p className="soft small">
        {t(
          "Word puzzles are checked against SCOWL, by Kevin Atkinson. The dyslexia font is OpenDyslexic, by Abbie Gonzalez.",
        )}{" "}
        <a href="/licences.txt">{t("Read the licences")}</a>.
      </p>
    </Screen>
  );
}
