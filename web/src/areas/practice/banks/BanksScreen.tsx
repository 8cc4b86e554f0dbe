import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { count, plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Cover, Row } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { MemberScreen } from "../../accounts/account/MemberScreen";
import { TitleDialog } from "./BankDialogs";
import { type Bank, tintOf } from "./bank";

export async function loadBanks(): Promise<Bank[]> {
  return (await request("GET /api/v1/banks", undefined)).items;
}

export default function BanksScreen(): ReactElement {
  return (
    <MemberScreen title={t("Question banks")} back={{ to: "/practice", label: t("Practice") }}>
      {() => <Banks />}
    </MemberScreen>
  );
}

function Banks(): ReactElement {
  const banks = useFetched(loadBanks);
  const [isStarting, setStarting] = useState(false);

  async function start(title: string): Promise<void> {
    go(`/banks/${(await request("POST /api/v1/banks", { title })).id}`);
  }

  const ways = (
    <>
      <Button onClick={() => setStarting(true)}>{t("Write your own")}</Button>
      <ButtonLink to="/banks/import" look="main">
        {t("Import questions")}
      </ButtonLink>
    </>
  );
  return (
    <>
      <Waiting on={banks} />
      {banks.value?.length === 0 && (
        <Empty
          icon="help"
          title={t("Bring your questions")}
          text={t("Import them from a spreadsheet, Kahoot or Moodle, or write them here. Then set them for a class.")}
        >
          {ways}
        </Empty>
      )}
      {!!banks.value?.length && (
        <>
          <ul className="rows">
            {banks.value.map((bank) => (
              <Row
                key={bank.id}
                to={`/banks/${bank.id}`}
                cover={<Cover icon="help" tint={tintOf(bank.id)} />}
                title={bank.title}
                detail={
                  bank.topics.length > 1
                    ? plural(bank.topics.length, "{questions} in {n} topic", "{questions} in {n} topics", {
                        questions: count(bank.count, "question"),
                      })
                    : count(bank.count, "question")
                }
                end={bank.isPublished ? <span className="chip good">{t("Published")}</span> : undefined}
              />
            ))}
          </ul>
          <div className="buttons">{ways}</div>
        </>
      )}
      {isStarting && (
        <TitleDialog heading={t("New bank")} action={t("Start")} onSubmit={start} onClose={() => setStarting(false)} />
      )}
    </>
  );
}
