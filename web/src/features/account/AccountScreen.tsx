import { type ReactElement, useCallback, useEffect, useState } from "react";
import { type Account, account, renew } from "../../device/account";
import { api } from "../../device/api";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { request, toast } from "../../ui/Toast";
import { useFetched } from "../../ui/useFetched";
import { download } from "../transfers/download";
import { DeleteDialog, EmailDialog, LinkDialog, NameDialog, PasswordDialog } from "./AccountDialogs";
import { MemberScreen } from "./MemberScreen";
import { type Options, useOptions } from "./options";

export default function AccountScreen(): ReactElement {
  useEffect(() => {
    const learner = account.get();
    if (learner) void renew(learner);
  }, []);
  return (
    <MemberScreen title={t("Account")} back={{ to: "/me", label: t("Me") }}>
      {(learner) => <Details learner={learner} />}
    </MemberScreen>
  );
}

function Details({ learner }: { learner: Account }): ReactElement {
  const options = useOptions().value;
  const [open, setOpen] = useState<"name" | "email" | "password" | "delete" | null>(null);
  const dialog = { learner, onClose: () => setOpen(null) };
  const email = learner.email ?? learner.unverifiedEmail;
  const canMail = !learner.isChild && options?.sendsMail === true;
  const born = new Date(learner.birthDate).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return (
    <>
      {learner.isChild && (
        <Note>
          {t("This is a child account. It has no email, and nobody can find you unless you give them a code.")}
        </Note>
      )}
      <Section title={t("About you")}>
        <ul className="rows">
          <Fact name={t("Name")} value={learner.name} action={t("Change")} onClick={() => setOpen("name")} />
          <Fact name={t("Username")} value={learner.username} />
          <Fact name={t("Date of birth")} value={born} />
          {(email || canMail) && (
            <Fact
              name={t("Email")}
              value={email ? `${email}${learner.email ? "" : " (not confirmed)"}` : t("None")}
              action={canMail ? (email ? t("Change") : t("Add")) : t("Remove")}
              onClick={() => setOpen("email")}
            />
          )}
        </ul>
        {learner.unverifiedEmail && canMail && <Unconfirmed learner={learner} />}
      </Section>
      <Section title={t("Signing in")}>
        <ul className="rows">
          <Fact
            name={t("Password")}
            value={learner.hasPassword ? t("Set") : t("None yet")}
            action={learner.hasPassword ? t("Change") : t("Add")}
            onClick={() => setOpen("password")}
          />
          {options && !learner.isChild && <Providers learner={learner} options={options} />}
          <Row
            to="/me/devices"
            cover={<Cover icon="device" />}
            title={t("Devices")}
            detail={t("See where you are signed in")}
          />
        </ul>
      </Section>
      <Section title={t("Your data")}>
        <p className="soft">{t("Take a copy of everything that Swot holds about you, or delete it all.")}</p>
        <div className="buttons">
          <Download learner={learner} />
          <Button look="bad" icon="trash" onClick={() => setOpen("delete")}>
            {t("Delete my account")}
          </Button>
        </div>
      </Section>
      {open === "name" && <NameDialog {...dialog} />}
      {open === "email" && <EmailDialog {...dialog} canAdd={canMail} />}
      {open === "password" && <PasswordDialog {...dialog} />}
      {open === "delete" && <DeleteDialog {...dialog} />}
    </>
  );
}

function Fact(props: { name: string; value: string; action?: string; onClick?: () => void }): ReactElement {
  return (
    <li className="row">
      <span className="grow">
        <span className="row-title block">{props.name}</span>
        <bdi className="soft">{props.value}</bdi>
      </span>
      {props.action && (
        <Button look="quiet" aria-label={`${props.action} ${props.name}`} onClick={props.onClick}>
          {props.action}
        </Button>
      )}
    </li>
  );
}

function Unconfirmed({ learner }: { learner: Account }): ReactElement {
  async function sendAgain(): Promise<void> {
    await api("POST /api/v1/me/email/again", undefined, { account: learner.id });
    toast(t("Another link is on its way."));
  }

  return (
    <Note>
      To confirm <bdi>{learner.unverifiedEmail}</bdi>, open the link that we sent to it.{" "}
      <button type="button" className="link" onClick={() => request(sendAgain)}>
        {t("Send it again")}
      </button>
    </Note>
  );
}

function Providers({ learner, options }: { learner: Account; options: Options }): ReactElement | null {
  const linked = useFetched(
    useCallback(() => api("GET /api/v1/me/providers", undefined, { account: learner.id }), [learner.id]),
  );
  const [open, setOpen] = useState<string | null>(null);
  const onClose = (): void => setOpen(null);
  const ids = linked.value?.ids;
  const chosen = options.providers.find(({ id }) => id === open);
  if (!ids) return null;

  async function unlink(id: string): Promise<void> {
    onClose();
    await api("DELETE /api/v1/me/providers/:id", undefined, { id, account: learner.id });
    await linked.reload();
  }

  return (
    <>
      {options.providers.map(({ id, name }) => (
        <Fact
          key={id}
          name={name}
          value={ids.includes(id) ? t("Linked") : t("Not linked")}
          action={ids.includes(id) ? t("Unlink") : t("Link")}
          onClick={() => setOpen(id)}
        />
      ))}
      {chosen && (
        <li>
          {ids.includes(chosen.id) ? (
            <Confirm
              title={t("Unlink {name}?", { name: chosen.name })}
              action={t("Unlink")}
              onClose={onClose}
              onConfirm={() => request(() => unlink(chosen.id))}
            >
              {t("You will no longer be able to sign in that way.")}
            </Confirm>
          ) : (
            <LinkDialog learner={learner} onClose={onClose} {...chosen} />
          )}
        </li>
      )}
    </>
  );
}

function Download({ learner }: { learner: Account }): ReactElement {
  const [isBusy, setBusy] = useState(false);

  async function start(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await request(() => download("me/export", `swot-${learner.username}.zip`, learner));
    setBusy(false);
  }

  return (
    <Button aria-busy={isBusy} onClick={start}>
      <Icon name="download" />
      {t("Download my data")}
    </Button>
  );
}
