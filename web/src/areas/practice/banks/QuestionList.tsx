import { type ReactElement, useCallback, useState } from "react";
import { request } from "../../../device/data/request";
import { usePaged } from "../../../device/data/usePaged";
import { Waiting } from "../../../device/data/Waiting";
import { figure } from "../../../text/formats";
import { count, joined, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Search, SelectField } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { keepPlace } from "../../../ui/keepPlace";
import { Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { useSettled } from "../../../ui/useSettled";
import { type Bank, formatNames } from "./bank";

export function QuestionList({ bank }: { bank: Bank }): ReactElement {
  const [search, setSearch] = useState("");
  const [topic, setTopic] = useState("");
  const [q, { id }] = [useSettled(search), bank];
  const load = useCallback(
    (paging: object) => request("GET /api/v1/banks/:id/questions", undefined, { id, query: { q, topic, ...paging } }),
    [id, q, topic],
  );
  const list = usePaged(load, 50);
  const { items = [], next } = list.value ?? {};

  function more(): void {
    keepPlace();
    list.more();
  }

  return (
    <Section title={count(bank.count, "question")}>
      {bank.count > 5 && <Search label={t("Search the questions")} value={search} onChange={setSearch} />}
      {bank.topics.length > 1 && (
        <SelectField
          label={t("Topic")}
          options={[
            ["", t("All topics")],
            ...bank.topics.map(({ name, count }): [string, string] => [name, `${name} (${figure(count)})`]),
          ]}
          value={topic}
          onChange={setTopic}
        />
      )}
      <Waiting on={list} />
      {list.value && items.length === 0 && <p className="soft">{t("No question has those words.")}</p>}
      {items.length > 0 && (
        <ul className="rows">
          {items.map((each) => (
            <Row
              key={each.id}
              to={`/banks/${id}/questions/${each.id}`}
              cover={null}
              title={each.prompt || t("A picture")}
              detail={
                <>
                  <span className="good-text block">
                    <Icon name="tick" /> <bdi>{each.answer}</bdi>
                  </span>
                  {joined(formatNames[each.format], each.topic, each.hasPictures && t("With a picture"))}
                </>
              }
            />
          ))}
        </ul>
      )}
      {next && <Button onClick={more}>{t("Show more")}</Button>}
    </Section>
  );
}
