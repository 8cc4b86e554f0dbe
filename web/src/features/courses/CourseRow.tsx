import { type ReactElement, useState } from "react";
import { Cover, Row } from "../../ui/Row";
import { Reason } from "./Reason";
import type { Listed, Outline } from "./useCourse";
import "./courses.css";
import { count, t } from "../../text/words";

export function BadgePicture({ address, size = 52 }: { address?: string; size?: number }): ReactElement {
  const [failed, setFailed] = useState<string>();
  if (!address || failed === address) return <Cover icon="book" tint={5} />;
  return <img src={address} alt="" width={size} height={size} onError={() => setFailed(address)} />;
}

export function badgeAddress({ id, version, badge }: Outline): string {
  return `/api/v1/courses/${id}/media/${badge.picture}?version=${version}`;
}

export function ratingWords({ rating, ratings }: Outline): string {
  return ratings > 0 ? `${(rating / 10).toFixed(1)} out of 5 (${count(ratings, "rating")})` : t("Not rated yet");
}

export function CourseRow({ course }: { course: Listed }): ReactElement {
  const { id, title, lessons, minutes, reason, progress } = course;
  const passed = lessons.filter((lesson) => progress?.passed.includes(lesson.id)).length;
  const state = progress?.finishedAt ? t("Finished") : `${passed} / ${lessons.length}`;
  return (
    <Row
      to={`/courses/${id}`}
      cover={<BadgePicture address={badgeAddress(course)} />}
      title={title}
      detail={
        <>
          {count(lessons.length, "lesson")} · {count(minutes, "minute")}
          {course.ratings > 0 && ` · ${ratingWords(course)}`}
          {reason && <Reason text={reason} />}
        </>
      }
      end={progress && <span className={progress.finishedAt ? "chip good" : "chip"}>{state}</span>}
    />
  );
}
