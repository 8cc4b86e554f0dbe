import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { report } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { CompanionRow } from "./CompanionRow";

const unseen = <span className="unseen" />;
const headings = { asked: t("Asking to join"), invited: t("Invited"), banned: t("Banned") };

/** Those who wait outside a group or a class, or are kept out of it, for its leaders. */
export function Outsiders({ id, standings }: { id: string; standings: (keyof typeof headings)[] }): ReactElement {
  const all = useRemote("GET /api/v1/groups/:id/outsiders", { id, query: { limit: "1000" } }).value?.items ?? [];

  function answer(verb: "accept" | "decline", person: string): void {
    void report(request(`POST /api/v1/groups/:id/requests/:person/${verb}`, undefined, { id: [id, person] }));
  }

  async function admitAll(people: string[]): Promise<void> {
    for (const person of people) {
      await request("POST /api/v1/groups/:id/requests/:person/accept", undefined, { id: [id, person] });
    }
  }

  function ban(person: string, name: string): void {
    void report(
      request("PUT /api/v1/groups/:id/bans/:person", undefined, { id: [id, person] }),
      t("{name} is banned.", { name }),
      () => clear(person),
    );
  }

  function clear(person: string): void {
    void report(request("DELETE /api/v1/groups/:id/outsiders/:person", undefined, { id: [id, person] }));
  }

  return (
    <>
      {standings.map((standing) => {
        const people = all.filter((each) => each.standing === standing);
        if (people.length === 0) return null;
        return (
          <Section
            key={standing}
            title={headings[standing]}
            tools={
              standing === "asked" &&
              people.length > 1 && (
                <Button look="quiet" onClick={() => report(admitAll(people.map(({ who }) => who.person.id)))}>
                  {t("Approve all")}
                </Button>
              )
            }
          >
            <ul className="rows">
              {people.map(({ who, who: { person } }) => (
                <CompanionRow key={person.id} who={who}>
                  {standing === "asked" ? (
                    <>
                      <Button
                        look="quiet"
                        aria-label={t("Ban {name}", { name: person.name })}
                        onClick={() => ban(person.id, person.name)}
                      >
                        {t("Ban")}
                      </Button>
                      <Button
                        aria-label={t("Decline {name}", { name: person.name })}
                        onClick={() => answer("decline", person.id)}
                      >
                        {t("Decline")}
                      </Button>
                      <Button
                        look="good"
                        aria-label={t("Approve {name}", { name: person.name })}
                        onClick={() => answer("accept", person.id)}
                      >
                        {t("Approve")}
                      </Button>
                    </>
                  ) : (
                    <Button onClick={() => clear(person.id)}>
                      {standing === "banned"
                        ? rich("Lift ban<unseen> for {name}</unseen>", { unseen, name: person.name })
                        : rich("Take back<unseen> for {name}</unseen>", { unseen, name: person.name })}
                    </Button>
                  )}
                </CompanionRow>
              ))}
            </ul>
          </Section>
        );
      })}
    </>
  );
}
