import { type ReactElement, useState } from "react";
import type { Account } from "../../../device/account";
import { Fetched } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { report } from "../../../ui/report";
import { Confirmed } from "../../accounts/account/AccountDialogs";
import { PersonRow } from "../../community/people/Avatar";

interface Props {
  child: { id: string; name: string };
  learner: Account;
  onClose: () => void;
}

/** Where the operator settles who a child's parents are. */
export function ParentsDialog({ child: { id, name }, learner, onClose }: Props): ReactElement {
  const parents = useRemote("GET /api/v1/operator/accounts/:id/parents", { id });
  const [username, setUsername] = useState<string | null>(null);

  function unlink(parent: { id: string; name: string }): void {
    void report(
      request("DELETE /api/v1/operator/accounts/:id/parents/:person", undefined, { id: [id, parent.id] }),
      t("{name} is no longer linked.", { name: parent.name }),
    );
  }

  if (username !== null) {
    return (
      <Confirmed
        learner={learner}
        title={t("Link a parent")}
        action={t("Link them")}
        onSubmit={async (password) => {
          await request("POST /api/v1/operator/accounts/:id/parents", { username, password }, { id });
        }}
        onClose={() => setUsername(null)}
      >
        <TextField
          label={t("The parent’s username")}
          hint={t("They will be able to reset, download and delete the child’s account. Make sure of who they are.")}
          autoComplete="off"
          autoCapitalize="none"
          value={username}
          onChange={setUsername}
        />
      </Confirmed>
    );
  }
  return (
    <Dialog title={t("The parents of {name}", { name })} onClose={onClose}>
      <Fetched from={parents}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">{t("No parent is linked.")}</p>
          ) : (
            <ul className="rows">
              {items.map(({ parent, madeAccount }) => (
                <PersonRow
                  key={parent.id}
                  person={parent}
                  isPlain
                  detail={
                    <span className="soft small block">
                      {madeAccount
                        ? t("{username}, who made the account", { username: parent.username })
                        : parent.username}
                    </span>
                  }
                >
                  <Button aria-label={t("Unlink {name}", { name: parent.name })} onClick={() => unlink(parent)}>
                    {t("Unlink")}
                  </Button>
                </PersonRow>
              ))}
            </ul>
          )
        }
      </Fetched>
      <p className="soft small">
        {t("Whoever you unlink is kept away from the child. Reset the child’s password too.")}
      </p>
      <Button icon="link" onClick={() => setUsername("")}>
        {t("Link a parent")}
      </Button>
    </Dialog>
  );
}
