import type { ReactElement } from "react";
import { t } from "../../text/words";
import { Screen } from "../../ui/Screen";
import { Answers } from "./Answers";

const items: [string, string][] = [
  [
    t("Where do I start?"),
    t(
      "Open Today. It lists the cards that are due, the mistakes to retry and your next lesson. Ten minutes a day is plenty.",
    ),
  ],
  [
    t("How do flashcards work?"),
    t(
      "Think of the answer, then turn the card. If you knew it, the card moves up a level and comes back less often. If not, it goes back to level 1 and you see it again today and tomorrow.",
    ),
  ],
  [
    t("What is smart timing?"),
    t(
      "Open a stack, then When cards come back. Swot learns how fast each card fades, and brings it back just in time. Press Again if you forgot, Hard if you only just knew it, Good if you knew it, and Easy if it took no thought.",
    ),
  ],
  [
    t("I have an exam coming"),
    t(
      "Open the stack and choose Plan for an exam. Swot shares out the work, and shows how much you should remember on the day.",
    ),
  ],
  [
    t("How does practice work?"),
    t(
      "Choose a subject in Learn. Keep trying each question until it is right, then read why. Only your first try scores. The questions get harder as you get better.",
    ),
  ],
  [
    t("What happens to my mistakes?"),
    t(
      "They come back in Today: the same day, then after 1, 3 and 7 days. Get one right four times in a row and it is mastered.",
    ),
  ],
  [
    t("How do timed papers work?"),
    t(
      "Flag a hard question and come back to it. You can hide the timer, or ask for extra time. If the page closes, your answers are kept, but the clock keeps running.",
    ),
  ],
  [
    t("How do I join my class?"),
    t(
      "If your tutor gave you a card, sign in with that. Otherwise scan their code, or type it under Groups, then Classes. Your work appears in Today. If you lose your card, your tutor can make a new one.",
    ),
  ],
  [
    t("My connection dropped in my tutor's paper"),
    t(
      "Keep going. Your answers are kept on your device, and are sent when the connection is back. If that is after time is up, your tutor can still count them.",
    ),
  ],
  [
    t("How do I earn points?"),
    t(
      "You get 1 for passing a card, 2 for a question right first time, 10 for a paper, 50 for a lesson and 200 for a course.",
    ),
  ],
  [
    t("Reading is hard for me"),
    t(
      "Go to Me, then Colours and text. Try another colour, bigger text or the dyslexia font. Tap the speaker to hear any question.",
    ),
  ],
  [
    t("Can I use the keyboard?"),
    t(
      "Questions: A to E or 1 to 5 to choose, and Enter to go on.\nPapers: N for next, P for back, and M to flag.\nCards: Space to turn, 1 for not yet, and 2 for got it. With smart timing, 1 to 4 answer.",
    ),
  ],
  [
    t("Does it work with no signal?"),
    t(
      "Yes, after your first visit. Download a course before you go. To put Swot on your home screen, go to Me, then Keep your work safe. It shows you how to bring your work along.",
    ),
  ],
  [
    t("I think a question is wrong"),
    t("Tap the warning triangle above it. Whoever runs Swot gets the question, but not your name."),
  ],
];

export default function HelpScreen(): ReactElement {
  return (
    <Screen title={t("Help")} back={{ to: "/me", label: t("Me") }}>
      <Answers items={items} />
    </Screen>
  );
}
