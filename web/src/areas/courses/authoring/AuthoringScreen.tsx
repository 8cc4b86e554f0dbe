import { type ReactElement, useState } from "react";
import type { Routes } from "swot-api";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { messageOf } from "../../../text/refusal";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Confirm } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { Authors } from "./Authors";

type OwnCourse = Routes["POST /api/v1/course-drafts"]["reply"];

const load = async (): Promise<OwnCourse[]> => (await api("GET /api/v1/course-drafts", undefined)).items;

export default function AuthoringScreen(): ReactElement {
  const courses = useFetched(load);
  const isOperator = useCell(account)?.role === "operator";
  const [leaving, setLeaving] = useState<OwnCourse | null>(null);

  async function withdraw({ id }: OwnCourse): Promise<void> {
    setLeaving(null);
    await api("POST /api/v1/courses/:course/withdraw", undefined, { id }).then(courses.reload, (error) =>
      toast(messageOf(error)),
    );
  }

  return (
    <Screen
      title={t("Courses")}
      back={isOperator ? { to: "/operator", label: t("Run this server") } : { to: "/me", label: t("Me") }}
    >
      <Waiting on={courses} />
      {courses.value && <Uploader />}
      {courses.value && courses.value.length > 0 && (
        <ul className="rows">
          {courses.value.map((course) => (
            <li key={course.id} className="row">
              <span className="grow">
                <strong>{course.title}</strong>
                <span className="soft small block">
                  {course.isPublished
                    ? course.hasDraft
                      ? t("Published, with a newer draft")
                      : t("Published")
                    : t("Not published")}
                </span>
              </span>
              {course.hasDraft && (
                <ButtonLink look="quiet" to={`/authoring/${course.id}`}>
                  {rich("Preview <unseen>{title}</unseen>", {
                    unseen: <span className="unseen" />,
                    title: course.title,
                  })}
                </ButtonLink>
              )}
              {course.isPublished && (
                <Button look="quiet" onClick={() => setLeaving(course)}>
                  {rich("Withdraw <unseen>{title}</unseen>", {
                    unseen: <span className="unseen" />,
                    title: course.title,
                  })}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {isOperator && <Authors />}
      {leaving && (
        <Confirm
          title={t("Withdraw this course?")}
          action={t("Withdraw")}
          onConfirm={() => withdraw(leaving)}
          onClose={() => setLeaving(null)}
        >
          {rich("Learners will no longer find “{title}”. They keep their progress, and you can publish it again.", {
            title: leaving.title,
          })}
        </Confirm>
      )}
    </Screen>
  );
}

function Uploader(): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const [faults, setFaults] = useState("");

  async function upload(file: File): Promise<void> {
    setFaults("");
    if (file.size > 50_000_000)
      return setFaults(t("{file} is bigger than 50 MB. Make its audio and video smaller.", { file: file.name }));
    setBusy(true);
    await api("POST /api/v1/course-drafts", file).then(
      ({ id }) => go(`/authoring/${id}`),
      (error) => setFaults(messageOf(error)),
    );
    setBusy(false);
  }

  return (
    <div className="pile">
      <p>
        {t(
          "A course is a zip of Markdown files, pictures and clips. One with the id of an existing course updates it, and learners keep their progress. You see a preview before anyone else does.",
        )}
      </p>
      <FileButton look="main" icon="plus" label={t("Choose a course's zip")} accept=".zip" onChoose={upload} />
      {isBusy && <Loading text={t("Sending and checking…")} />}
      {faults && (
        <Note tone="bad">
          <p className="typed">{faults}</p>
          <p>{t("Nothing was changed.")}</p>
        </Note>
      )}
    </div>
  );
}
