import { type ChangeEvent, type ReactElement, useRef, useState } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { type Reply, request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { useAnswer } from "../../../device/studyData";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { TextField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { report } from "../../../ui/report";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { interestKey, noteInterests } from "../../courses/survey/interests";
import { InterestPicks, pictureTypes, splitTags } from "../groups/fields";
import { Avatar, type Person } from "../people/Avatar";

type Own = Reply<"GET /api/v1/profile">;

export function EditProfileScreen(): ReactElement {
  const own = useRemote("GET /api/v1/profile");
  return (
    <Screen title={t("Edit profile")} back={{ to: "/me/profile", label: t("Your profile") }}>
      <Fetched from={own}>
        {(value) => (
          <>
            <Picture person={value.person} />
            <Settings own={value} />
          </>
        )}
      </Fetched>
    </Screen>
  );
}

function Picture({ person }: { person: Person }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [isRemoving, setRemoving] = useState(false);

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setBusy(true);
    await report(request("PUT /api/v1/profile/picture", file), t("Your picture is saved."));
    target.value = "";
    setBusy(false);
  }

  function remove(): void {
    setRemoving(false);
    void report(request("DELETE /api/v1/profile/picture", undefined), t("Your picture is gone."));
  }

  return (
    <div className="panel pile">
      <div className="pictured">
        <Avatar person={person} isLarge />
        <p className="grow soft small">
          {t("A pet or a drawing works well. Swot makes it small, and removes where and when it was taken.")}
        </p>
      </div>
      <input ref={chooser} type="file" accept={pictureTypes} hidden onChange={upload} />
      <div className="buttons">
        <Button aria-busy={isBusy} onClick={() => chooser.current?.click()}>
          {t("Choose a picture")}
        </Button>
        {person.picture && <Button onClick={() => setRemoving(true)}>{t("Remove picture")}</Button>}
      </div>
      {isRemoving && (
        <Confirm
          title={t("Remove your picture?")}
          action={t("Remove")}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          {t("The first letter of your name will take its place.")}
        </Confirm>
      )}
    </div>
  );
}

function Settings({ own: { settings, canBeFound, ageGroup } }: { own: Own }): ReactElement {
  // A survey that was answered before the two shared a list, or that is yet to be sent, may hold more.
  const surveyed = useAnswer("courseProgress", {}).survey?.interests ?? [];
  const more = surveyed.filter((each) => !settings.interests.map(interestKey).includes(interestKey(each)));
  const saved = { ...settings, interests: [...settings.interests, ...more].join(", ") };
  // Only what was touched is held here, so that a fresher reply still shows through the rest.
  const [edits, setEdits] = useState<Partial<typeof saved>>({});
  const form = { ...saved, ...edits };
  const change = (edit: typeof edits): void => setEdits({ ...edits, ...edit });

  async function save(): Promise<void> {
    const kept = await request("PUT /api/v1/profile", { ...form, interests: splitTags(form.interests) });
    noteInterests(kept.settings.interests);
    go("/me/profile", { replace: true });
    toast(t("Your profile is saved."));
  }

  return (
    <Form action={t("Save")} onSubmit={save}>
      <TextField
        label={t("Interests")}
        hint={t("Put commas between them, like this: space, French, football")}
        value={form.interests}
        onChange={(interests) => change({ interests })}
      />
      <InterestPicks
        label={t("Or choose some")}
        value={form.interests}
        onChange={(interests) => change({ interests })}
      />
      {!canBeFound ? (
        <Note>{t("Your profile is private. Only your friends can see it.")}</Note>
      ) : (
        <>
          <TextField label={t("City (optional)")} value={form.city} onChange={(city) => change({ city })} />
          <Tick
            label={t("Public profile")}
            hint={
              ageGroup === "teen"
                ? t(
                    "Other teenagers here (never adults) can see it, and find you by your interests. When this is off, they see only your name and picture.",
                  )
                : t(
                    "Teenagers and adults here can see it, and find you by your interests. When this is off, they see only your name and picture.",
                  )
            }
            value={form.isPublic}
            onChange={(isPublic) => change({ isPublic })}
          />
        </>
      )}
      <Tick
        label={t("Show me in my friends’ feeds")}
        hint={t("They see the lessons, courses, challenges, badges and streaks that you finish.")}
        value={form.isInFeed}
        onChange={(isInFeed) => change({ isInFeed })}
      />
    </Form>
  );
}
