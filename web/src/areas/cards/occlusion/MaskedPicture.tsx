import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from "react";
import { useSheet } from "../../../device/useSheet";
import type { MediaAt } from "../media/files";
import { Picture } from "../media/Picture";
import type { Size } from "./MaskShape";
import sheet from "./occlusion.lazy.css";

interface Props {
  image: string;
  description: string;
  mediaAt?: MediaAt;
  /** What is laid over the picture, given its size in its own pixels. */
  children: (size: Size) => ReactNode;
}

/** A picture that is never seen without what covers it. */
export function MaskedPicture({ image, description, mediaAt, children }: Props): ReactElement {
  useSheet(sheet);
  const [size, setSize] = useState<Size | null>(null);

  function measure({ target }: SyntheticEvent): void {
    if (!(target instanceof HTMLImageElement)) return;
    // A drawing need not have a size of its own.
    setSize({ width: target.naturalWidth || target.width, height: target.naturalHeight || target.height });
  }

  return (
    <div
      className={size ? "masked-picture measured" : "masked-picture"}
      style={size ? { maxWidth: `calc(var(--tallest)*${size.width / size.height})` } : undefined}
      onLoadCapture={measure}
    >
      <Picture id={image} description={description} mediaAt={mediaAt} />
      {size && children(size)}
    </div>
  );
}
