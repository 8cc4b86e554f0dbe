import type { ReactElement } from "react";
import type { Routes } from "swot-api";
import { account } from "../../../../device/account";
import { useSheet } from "../../../../device/useSheet";
import { rich } from "../../../../text/rich";
import { t } from "../../../../text/words";
import { Button, ButtonLink } from "../../../../ui/Button";
import { Cell, useCell } from "../../../../ui/cell";
import { Empty } from "../../../../ui/Empty";
import { Note } from "../../../../ui/Note";
import { go } from "../../../../ui/router";
import { Scannable } from "../../../../ui/Scannable";
import { Screen } from "../../../../ui/Screen";
import printout from "../../../practice/papers/printout.lazy.css";

type Card = Routes["POST /api/v1/classes/:id/cards"]["reply"]["items"][number];

/** Passwords are never stored, on the server or here. */
const shown = new Cell<{ id: string; tutor?: string; cards: Card[] } | null>(null);

export function showCards(id: string, cards: Card[]): void {
  shown.set({ id, tutor: account.get()?.id, cards });
  go(`/classes/${id}/cards`);
}

export function CardsScreen({ id }: { id: string }): ReactElement {
  useSheet(printout);
  const made = useCell(shown);
  const cards = made?.id === id && made.tutor === account.get()?.id ? made.cards : [];
  const pupils = `/classes/${id}/pupils`;
  return (
    <Screen title={t("Sign-in cards")} back={{ to: pupils, label: t("Pupils") }}>
      {cards.length === 0 ? (
        <Empty
          icon="lock"
          title={t("Cards are shown only once")}
          text={t("Swot keeps no passwords. You can make new cards from the list of pupils.")}
        >
          <ButtonLink to={pupils} look="main">
            {t("See the pupils")}
          </ButtonLink>
        </Empty>
      ) : (
        <>
          <div className="pile not-printed">
            <Note>
              {t("Print or save these now: the passwords are not shown again. If a card is lost, make a new one.")}
            </Note>
            <div className="buttons">
              <Button look="main" icon="print" onClick={() => print()}>
                {t("Print the cards")}
              </Button>
              <ButtonLink to={`/classes/${id}/set`}>{t("Next: set work")}</ButtonLink>
            </div>
          </div>
          <div className="printout" data-scheme="white">
            <ul className="sign-in-cards">
              {cards.map(({ signIn, qr }) => (
                <li key={signIn.id}>
                  <div>
                    <h2>
                      <bdi>{signIn.name}</bdi>
                    </h2>
                    <p className="small">
                      {rich("Scan, or go to <strong>{address}</strong>", {
                        strong: <strong />,
                        address: `${location.host}/sign-in`,
                      })}
                    </p>
                  </div>
                  <Scannable qr={qr} label={t("A link for {name} to sign in", { name: signIn.name })} />
                  <dl>
                    <dt>{t("Username")}</dt>
                    <dd>{signIn.username}</dd>
                    <dt>{t("Password")}</dt>
                    <dd>{signIn.password}</dd>
                  </dl>
                </li>
              ))}
            </ul>
          </div>
        </>
      )}
    </Screen>
  );
}
