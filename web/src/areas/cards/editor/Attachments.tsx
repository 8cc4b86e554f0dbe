import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Sound } from "../media/Sound";
import { flattened, parse } from "../sides/markup";
import type { Writer } from "./Writer";

/** A line for each picture and sound in a side, to describe it, hear it or take it away. */
export function Attachments({ markup, writer }: { markup: string; writer: Writer }): ReactElement {
  const found = flattened(parse(markup)).flatMap((part) => (typeof part !== "string" && "id" in part ? part : []));
  const files = [...new Map(found.map((part) => [part.id, part])).values()];
  const pictures = files.filter(({ tag }) => tag === "img");

  function change(id: string, edit: (image: HTMLImageElement) => void): void {
    writer.find(id).forEach(edit);
    writer.changed();
  }

  return (
    <>
      {files.map((file) => (
        <div key={file.id} className="beside attachment">
          {file.tag === "audio" && <Sound id={file.id} />}
          <div className="grow">
            {file.tag === "audio" ? (
              t("Sound")
            ) : (
              <TextField
                label={
                  pictures.length > 1
                    ? t("Describe picture {number}", { number: pictures.indexOf(file) + 1 })
                    : t("Describe the picture")
                }
                maxLength={500}
                value={file.description}
                onChange={(text) => change(file.id, (image) => image.setAttribute("alt", text))}
              />
            )}
          </div>
          <IconButton
            icon="trash"
            label={file.tag === "img" ? t("Remove the picture") : t("Remove the sound")}
            onClick={() => change(file.id, (image) => image.remove())}
          />
        </div>
      ))}
    </>
  );
}
