import { type ReactElement, useState } from "react";
import { star } from "../../../ui/shapes";
import { type BadgeName, drawings, ink } from "./drawings";

const rosette = star(32, 32, 30.5, 27.5, 18);

/** A badge always stands beside its name, so its drawing needs no description. */
export function BadgeArt({ badge, isLocked }: { badge: BadgeName; isLocked?: boolean }): ReactElement {
  const { hue, shapes } = drawings[badge];
  const rim = `hsl(${hue} 58% 58%)`;
  return (
    <svg className={isLocked ? "badge-art locked" : "badge-art"} viewBox="0 0 64 64" aria-hidden="true">
      <path d={rosette} fill={rim} stroke={rim} strokeWidth="3" />
      <circle cx="32" cy="32" r="24.5" fill={`hsl(${hue} 85% 91%)`} />
      {shapes.map(([path, fill = "none"]) => (
        <path key={path} d={path} fill={fill} stroke={ink} strokeWidth="1.7" />
      ))}
    </svg>
  );
}

export function CourseBadge({ course }: { course: string }): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return <BadgeArt badge="graduate" />;
  const address = `/api/v1/courses/${encodeURIComponent(course)}/badge`;
  return <img className="badge-art" src={address} alt="" onError={() => setFailed(true)} />;
}
