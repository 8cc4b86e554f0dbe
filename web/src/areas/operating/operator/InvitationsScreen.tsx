import { type ReactElement, useState } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { dateAndTime } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { count, plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { CopyLink } from "../../../ui/CopyLink";
import { Confirm } from "../../../ui/Dialog";
import { SelectField, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { report } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { OperatorPage } from "./OperatorPage";

export default function InvitationsScreen(): ReactElement {
  const site = useRemote("GET /api/v1/site").value;
  return (
    <OperatorPage title={t("Invitations")}>
      {site && !site.isInviteOnly && (
        <Note>
          {rich("Anyone can sign up just now, so nobody needs one. <link>Change that in Settings.</link>", {
            link: <Link to="/operator" />,
          })}
        </Note>
      )}
      <NewInvitation />
      <Working />
    </OperatorPage>
  );
}

function NewInvitation(): ReactElement {
  const [form, setForm] = useState({ label: "", places: 1, days: 7 });
  const [link, setLink] = useState("");

  async function make(): Promise<void> {
    setLink((await request("POST /api/v1/operator/sign-up-links", form)).path);
    setForm({ ...form, label: "" });
  }

  return (
    <div className="panel pile roomy">
      <Form action={t("Make a link")} onSubmit={make}>
        <TextField label={t("Who is it for?")} value={form.label} onChange={(label) => setForm({ ...form, label })} />
        <div className="pair">
          <SelectField
            label={t("Places|how many people can use an invitation")}
            options={[1, 5, 35, 200, 2000].map((each) => [String(each), count(each, "person", "people")])}
            value={String(form.places)}
            onChange={(places) => setForm({ ...form, places: Number(places) })}
          />
          <SelectField
            label={t("Lasts")}
            options={[1, 7, 30, 365].map((each) => [String(each), count(each, "day")])}
            value={String(form.days)}
            onChange={(days) => setForm({ ...form, days: Number(days) })}
          />
        </div>
      </Form>
      {link && <CopyLink label={t("Invitation link")} hint={t("Copy it now. It is shown only once.")} path={link} />}
    </div>
  );
}

function Working(): ReactElement {
  const links = useRemote("GET /api/v1/operator/sign-up-links");
  const [ending, setEnding] = useState("");

  function end(): void {
    void report(request("DELETE /api/v1/operator/sign-up-links/:id", undefined, { id: ending }), t("It has ended."));
    setEnding("");
  }

  return (
    <Section title={t("Still working")}>
      <Fetched from={links}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">{t("Links that have places left will be listed here.")}</p>
          ) : (
            <ul className="rows">
              {items.map(({ id, label, places, used, expiresAt }) => (
                <li key={id} className="row">
                  <span className="grow">
                    <bdi className="row-title">{label}</bdi>
                    <span className="soft small block">
                      {plural(places - used, "{n} place left, until {date}", "{n} places left, until {date}", {
                        date: dateAndTime(expiresAt),
                      })}
                    </span>
                  </span>
                  <Button aria-label={t("End the link for {label}", { label })} onClick={() => setEnding(id)}>
                    {t("End|a verb: stop an invitation")}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Fetched>
      {ending && (
        <Confirm
          title={t("End this link?")}
          action={t("End it")}
          isDanger
          onConfirm={end}
          onClose={() => setEnding("")}
        >
          {t("Nobody else can sign up with it. Those who already have keep their accounts.")}
        </Confirm>
      )}
    </Section>
  );
}
