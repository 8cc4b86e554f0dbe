import { packWork } from "../../device/workFile";
import { saveFile } from "../../ui/saveFile";

export async function saveWork(): Promise<void> {
  saveFile(`my-work-${new Date().toISOString().slice(0, 10)}.swot`, await packWork());
}
