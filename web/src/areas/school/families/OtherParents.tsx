import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { report } from "../../../ui/report";
import { PersonRow } from "../../community/people/Avatar";
import type { Report } from "./ChildFriends";
import type { Relative } from "./Linking";

interface Props {
  child: string;
  parents: Report["circle"]["parents"];
}

export function OtherParents({ child, parents }: Props): ReactElement | null {
  const [leaving, setLeaving] = useState<Relative | null>(null);
  if (parents.length === 0) return null;

  function unlink({ id, name }: Relative): void {
    setLeaving(null);
    void report(
      request("DELETE /api/v1/family/children/:id/parents/:person", undefined, { id: [child, id] }),
      t("{name} is no longer linked.", { name }),
    );
  }

  return (
    <>
      <ul className="rows">
        {parents.map(({ parent, canRemove }) => (
          <PersonRow
            key={parent.id}
            person={parent}
            isPlain
            detail={
              <span className="soft small block">
                {canRemove ? t("Also linked") : t("Linked before you. Whoever runs this Swot settles disputes.")}
              </span>
            }
          >
            {canRemove && (
              <Button aria-label={t("Unlink {name}", { name: parent.name })} onClick={() => setLeaving(parent)}>
                {t("Unlink")}
              </Button>
            )}
          </PersonRow>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title={t("Unlink {name}?", { name: leaving.name })}
          action={t("Unlink")}
          isDanger
          onConfirm={() => unlink(leaving)}
          onClose={() => setLeaving(null)}
        >
          {t("They will be told, and kept away from your child. If they know the password, make a new one too.")}
        </Confirm>
      )}
    </>
  );
}
