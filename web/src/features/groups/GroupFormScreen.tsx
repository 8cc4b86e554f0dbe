import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { TextField, Tick } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Note } from "../../ui/Note";
import { Picks } from "../../ui/Picks";
import { Screen } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { report, request, useRemote } from "../friends/remote";
import { LongField, type PictureChoice, PictureField, splitTags, TagsField } from "./fields";
import { type Group, useIsChild } from "./parts";
import { savePicture } from "./savePicture";
import { WithGroup } from "./WithGroup";

export function NewGroupScreen(): ReactElement {
  const city = useRemote("GET /api/v1/profile").value?.settings.city;
  return (
    <Screen title="New group" back={{ to: "/groups", label: "Groups" }}>
      <GroupForm city={city} />
    </Screen>
  );
}

export function EditGroupScreen({ id }: { id: string }): ReactElement {
  return (
    <WithGroup id={id} title="Edit group" isForLeaders>
      {(group) => (
        <>
          <GroupForm group={group} />
          {group.standing === "leader" && <Deletion group={group} />}
        </>
      )}
    </WithGroup>
  );
}

function GroupForm({ group, city = "" }: { group?: Group; city?: string }): ReactElement {
  const saved = {
    name: group?.name ?? "",
    description: group?.description ?? "",
    tags: group?.details?.tags.join(", ") ?? "",
    city: group?.details?.city ?? city,
    isPublic: group?.isPublic ?? false,
    hasChat: group?.details?.hasChat ?? true,
    hasLeaderboard: group?.details?.hasLeaderboard ?? true,
  };
  const [edits, setEdits] = useState<Partial<typeof saved>>({});
  const [picture, setPicture] = useState<PictureChoice>();
  const isChild = useIsChild();
  const form = { ...saved, ...edits };
  const change = (more: typeof edits): void => setEdits({ ...edits, ...more });

  async function save(): Promise<void> {
    const body = { ...form, tags: splitTags(form.tags) };
    const { id } = await (group
      ? request("PUT /api/v1/groups/:id", body, { id: group.id })
      : request("POST /api/v1/groups", body));
    const problem = await savePicture("groups", id, picture);
    go(`/groups/${id}`, { replace: true });
    toast(problem ?? (group ? "Your changes are saved." : "Your group is ready. Invite people from Members."));
  }

  return (
    <Form action={group ? "Save" : "Make group"} onSubmit={save}>
      <TextField label="Name" value={form.name} onChange={(name) => change({ name })} />
      <LongField
        label="Description (optional)"
        hint="What is it for, and who is welcome?"
        value={form.description}
        onChange={(description) => change({ description })}
      />
      <PictureField current={group?.picture} value={picture} onChange={setPicture} />
      <TagsField value={form.tags} onChange={(tags) => change({ tags })} />
      {isChild ? (
        <Note>Your group is private. Only friends whom you invite can see it.</Note>
      ) : (
        <>
          <TextField label="City (optional)" value={form.city} onChange={(city) => change({ city })} />
          <div className="pile">
            <Picks
              isSingle
              label="Who can join?"
              options={[
                ["private", "Private"],
                ["public", "Public"],
              ]}
              value={[form.isPublic ? "public" : "private"]}
              onChange={([chosen]) => change({ isPublic: chosen === "public" })}
            />
            <p className="soft small">
              {form.isPublic
                ? "Anyone can join, and can then read what was said before. It shows in Discover for its city."
                : "People ask, or are invited. Until then they see only its name, picture and description."}
            </p>
          </div>
        </>
      )}
      <div>
        <Tick label="Group chat" value={form.hasChat} onChange={(hasChat) => change({ hasChat })} />
        <Tick
          label="Weekly leaderboard"
          hint="Members see each other’s study points for the week."
          value={form.hasLeaderboard}
          onChange={(hasLeaderboard) => change({ hasLeaderboard })}
        />
      </div>
    </Form>
  );
}

function Deletion({ group: { id, name } }: { group: Group }): ReactElement {
  const [isAsking, setAsking] = useState(false);

  function remove(): void {
    setAsking(false);
    const removal = request("DELETE /api/v1/groups/:id", undefined, { id });
    void report(
      removal.then(() => go("/groups", { replace: true })),
      "The group is deleted.",
    );
  }

  return (
    <>
      <Button icon="trash" look="bad" onClick={() => setAsking(true)}>
        Delete group
      </Button>
      {isAsking && (
        <Confirm
          title={`Delete “${name}”?`}
          action="Delete"
          isDanger
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          Its events, announcements and chat will go for good, and its members will be told. To keep it going without
          you, leave it instead.
        </Confirm>
      )}
    </>
  );
}
