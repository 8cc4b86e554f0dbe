import { type ReactElement, Suspense, useState } from "react";
import { edition } from "../../../device/studyData";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Loading } from "../../../ui/Loading";
import { toast } from "../../../ui/Toast";
import { NotePane } from "../editor/NoteEditor";
import { liveCard } from "../stacks/liveCard";
import { useLanguages } from "./useLanguages";

/** The editor beside the table. What is typed and not saved waits with its card while another is open. */
export default function CardPane({ id }: { id: string | undefined }): ReactElement {
  useCell(edition);
  const languagesOf = useLanguages();
  const [openings, setOpenings] = useState(0);
  const card = id ? liveCard(id) : null;

  function reopen(): void {
    setOpenings(openings + 1);
    document.querySelector<HTMLElement>(".card-table [aria-current]")?.focus({ preventScroll: true });
  }

  return (
    <section className="panel pile card-pane" aria-label={t("Edit card")}>
      <div className="spread">
        <h2>{t("Edit card")}</h2>
        {card && (
          <ButtonLink to={`/cards/${card.id}`} look="quiet" icon="clock">
            {t("History")}
          </ButtonLink>
        )}
      </div>
      {card ? (
        <Suspense fallback={<Loading />}>
          <NotePane
            key={JSON.stringify([card.id, card.stack, card.front, card.back, card.tags, openings])}
            stack={card.stack}
            card={card.id}
            languages={languagesOf(card)}
            onClose={reopen}
            onSaved={() => toast(t("Card saved."))}
          />
        </Suspense>
      ) : (
        <p className="soft">{t("Choose a card to edit it here.")}</p>
      )}
    </section>
  );
}
