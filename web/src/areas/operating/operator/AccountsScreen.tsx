import { type ReactElement, useDeferredValue, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Empty } from "../../../ui/Empty";
import { Search } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Switcher } from "../../../ui/Switcher";
import { Avatar } from "../../community/people/Avatar";
import { AccountDialog, type Listed } from "./AccountDialog";
import { OperatorPage } from "./OperatorPage";
import { size } from "./storage";

export default function AccountsScreen(): ReactElement {
  return (
    <OperatorPage title={t("Accounts")}>
      <Accounts />
    </OperatorPage>
  );
}

function labelOf({ isSuspended, role, isChild }: Listed): string {
  if (isSuspended) return t("Suspended");
  return { operator: t("Operator"), author: t("Author"), learner: isChild ? t("Child") : "" }[role];
}

function Accounts(): ReactElement {
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState("newest");
  const [chosen, setChosen] = useState("");
  const accounts = usePages("GET /api/v1/operator/accounts", { q: useDeferredValue(search), order });
  const open = accounts.value?.items.find(({ id }) => id === chosen);
  return (
    <>
      <div className="pile">
        <Search label={t("Search names and usernames")} value={search} onChange={setSearch} />
        <Switcher
          label={t("Order|in which a list is sorted")}
          options={[
            ["newest", t("Newest")],
            ["storage", t("Most storage")],
          ]}
          value={order}
          onChange={setOrder}
        />
      </div>
      <Fetched from={accounts}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon="search" title={t("Nobody matches")} text={t("Try part of their name or username.")} />
          ) : (
            <ul className="rows">
              {items.map((each) => (
                <li key={each.id}>
                  <button type="button" className="row" onClick={() => setChosen(each.id)}>
                    <Avatar person={each} />
                    <span className="grow">
                      <bdi className="row-title">{each.name}</bdi>
                      <span className="soft small block">
                        <bdi>{each.username}</bdi>
                        {each.mediaBytes > 0 && ` · ${size(each.mediaBytes)}`}
                      </span>
                    </span>
                    {labelOf(each) && <span className={each.isSuspended ? "chip bad" : "chip"}>{labelOf(each)}</span>}
                    <Icon name="forward" />
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Fetched>
      <More of={accounts} />
      {open && <AccountDialog listed={open} onClose={() => setChosen("")} />}
    </>
  );
}
