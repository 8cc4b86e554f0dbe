import { type ReactElement, useState } from "react";
import type { Routes } from "swot-api";
import { account } from "../../device/account";
import { api } from "../../device/api";
import { useCell } from "../../device/cell";
import { refreshSiteName } from "../../device/site";
import { Empty } from "../../ui/Empty";
import { SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Cover, Row } from "../../ui/Row";
import { Screen, Section } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { useFetched } from "../../ui/useFetched";
import { Waiting } from "../../ui/Waiting";

type Site = Routes["GET /api/v1/site"]["reply"];

const loadSite = (): Promise<Site> => api("GET /api/v1/site", undefined);

export default function OperatorScreen(): ReactElement {
  const site = useFetched(loadSite);
  const isOperator = useCell(account)?.role === "operator";
  return (
    <Screen title="Run this server" back={{ to: "/me", label: "Me" }}>
      {isOperator ? (
        <>
          <ul className="rows">
            <Row
              to="/operator/flags"
              cover={<Cover icon="warning" />}
              title="Flagged questions"
              detail="Those that learners think are wrong"
            />
            <Row
              to="/operator/reports"
              cover={<Cover icon="shield" />}
              title="Reports"
              detail="What people have asked you to look at"
            />
            <Row
              to="/banks"
              cover={<Cover icon="help" />}
              title="Question banks"
              detail="Publish them to everyone's Practice"
            />
            <Row to="/authoring" cover={<Cover icon="book" />} title="Courses" detail="Add, update and withdraw them" />
            <Row to="/resources" cover={<Cover icon="globe" />} title="Resources" detail="Further reading and help" />
          </ul>
          <Section title="Settings">
            <Waiting on={site} />
            {site.value && <Settings saved={site.value} />}
          </Section>
        </>
      ) : (
        <Empty
          icon="castle"
          title="This page is for the operator"
          text="Sign in with the account that runs this server."
        />
      )}
    </Screen>
  );
}

function Settings({ saved }: { saved: Site }): ReactElement {
  const [site, setSite] = useState(saved);
  async function save(): Promise<void> {
    await api("PUT /api/v1/site", site);
    await refreshSiteName();
    toast("Saved.");
  }
  return (
    <Form action="Save" onSubmit={save}>
      <TextField
        label="Name on the start screen"
        hint="Your school, family or tutoring business."
        value={site.name}
        onChange={(name) => setSite({ ...site, name })}
      />
      <SelectField
        label="Age for a full account"
        hint="Younger learners get a child account, with no email or public profile."
        options={["12", "13", "14", "15", "16", "17", "18"].map((age) => [age, age])}
        value={String(site.fullAccountAge)}
        onChange={(age) => setSite({ ...site, fullAccountAge: Number(age) })}
      />
    </Form>
  );
}
