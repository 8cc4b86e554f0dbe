import { type ReactElement, useEffect } from "react";
import { count, joined, t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { tintOf } from "./bank";
import { keptBanks, publishedBanks, refreshPublished } from "./published";

/** The part of Practice that the operator has filled. */
export function PublishedRows(): ReactElement | null {
  const [banks, kept] = [useCell(publishedBanks), useCell(keptBanks)];
  useEffect(() => void refreshPublished(), []);
  if (banks.length === 0) return null;
  return (
    <Section title={t("More to practise")}>
      <ul className="rows">
        {banks.map((bank) => (
          <Row
            key={bank.id}
            to={`/banks/${bank.id}/practice`}
            cover={<Cover icon="help" tint={tintOf(bank.id)} />}
            title={bank.title}
            detail={joined(count(bank.count, "question"), bank.id in kept && t("Works offline"))}
          />
        ))}
      </ul>
    </Section>
  );
}
