import type { ReactElement } from "react";

/** Icons that the first screen does not need, on the same grid as the others. */
const paths = {
  bell: "M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7M10 20.5h4",
  device: "M7 3h10v18H7zM11 17.5h2",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 14.5v2",
} as const;

export function Glyph({ name }: { name: keyof typeof paths }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

export function GlyphCover({ name }: { name: keyof typeof paths }): ReactElement {
  return (
    <span className="cover">
      <Glyph name={name} />
    </span>
  );
}
