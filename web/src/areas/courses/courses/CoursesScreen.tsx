import { type ReactElement, Suspense, useState } from "react";
import { Waiting } from "../../../device/data/Waiting";
import { useAnswer } from "../../../device/studyData";
import { useLeads } from "../../../device/useLeads";
import { useSheet } from "../../../device/useSheet";
import { rich } from "../../../text/rich";
import { plural, t } from "../../../text/words";
import { Empty } from "../../../ui/Empty";
import { Search, SelectField } from "../../../ui/Field";
import { LearnScreen } from "../../../ui/LearnScreen";
import { Link } from "../../../ui/Link";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import posters from "../../../ui/posters.lazy.css";
import { CourseRow } from "./CourseRow";
import { useCatalogue } from "./useCourse";

export default function CoursesScreen(): ReactElement {
  return (
    <LearnScreen shelf="courses" leads={useLeads()}>
      <Suspense fallback={<Loading />}>
        <Catalogue />
      </Suspense>
    </LearnScreen>
  );
}

function Catalogue(): ReactElement {
  useSheet(posters);
  const catalogue = useCatalogue();
  const { survey } = useAnswer("courseProgress", {});
  const [filter, setFilter] = useState({ search: "", topic: "", rating: "0", minutes: "" });
  const change = (more: Partial<typeof filter>): void => setFilter({ ...filter, ...more });
  const all = catalogue.value;
  if (!all) return <Waiting on={catalogue} />;

  const words = filter.search.toLowerCase().split(" ");
  const found = all.filter((course) => {
    const text = [
      course.title,
      course.summary,
      course.topic,
      ...course.tags,
      ...course.lessons.map(({ title }) => title),
    ]
      .join(" ")
      .toLowerCase();
    const fits =
      (!filter.topic || course.topic === filter.topic) && (!filter.minutes || course.minutes <= Number(filter.minutes));
    return fits && course.rating >= Number(filter.rating) && words.every((word) => text.includes(word));
  });
  const topics = [...new Set(all.map(({ topic }) => topic))].sort();

  return (
    <>
      <div>
        <Search label={t("Search courses")} value={filter.search} onChange={(search) => change({ search })} />
        <details>
          <summary>{t("Filter")}</summary>
          <div className="pair">
            <SelectField
              label={t("Topic")}
              options={[["", t("Any")], ...topics.map((topic): [string, string] => [topic, topic])]}
              value={filter.topic}
              onChange={(topic) => change({ topic })}
            />
            <SelectField
              label={t("Rating")}
              options={[
                ["0", t("Any")],
                ["30", t("3 or more")],
                ["40", t("4 or more")],
              ]}
              value={filter.rating}
              onChange={(rating) => change({ rating })}
            />
            <SelectField
              label={t("Length")}
              options={[
                ["", t("Any")],
                ...[20, 40, 60, 120].map((most): [string, string] => [
                  String(most),
                  plural(most, "Up to {n} minute", "Up to {n} minutes"),
                ]),
              ]}
              value={filter.minutes}
              onChange={(minutes) => change({ minutes })}
            />
          </div>
        </details>
        {found.length > 0 ? (
          <ul className="posters" aria-label={t("Courses")}>
            {found.map((course) => (
              <CourseRow key={course.id} course={course} />
            ))}
          </ul>
        ) : (
          <Empty
            icon="search"
            title={t("No course matches")}
            text={all.length > 0 ? t("Try fewer words or filters.") : t("There are no courses here yet.")}
          />
        )}
      </div>
      {!survey && (
        <Note>
          {rich("<link>Say how you like to learn</link>, and the courses that suit you come first.", {
            link: <Link to="/survey" />,
          })}
        </Note>
      )}
    </>
  );
}
