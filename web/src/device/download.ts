import { offlineRefusal, Refusal } from "../text/refusal";
import { saveFile } from "../ui/saveFile";
import { type Account, syncNow } from "./account";

/** Saves a file that the server makes. It comes as a blob, which a browser keeps on disk when it is big. */
export async function download(path: string, name: string, learner: Account): Promise<void> {
  // So that the file holds what was done here a moment ago.
  await syncNow();
  let file: Blob;
  try {
    const response = await fetch(`/api/v1/${path}`, { headers: { "Swot-Account": learner.id } });
    if (!response.headers.has("Content-Disposition")) {
      const problem = await response.json();
      throw problem.code ? new Refusal(problem.code, problem.words) : offlineRefusal();
    }
    file = await response.blob();
  } catch (error) {
    throw error instanceof Refusal ? error : offlineRefusal();
  }
  saveFile(name, file);
}
