import { Failure } from "../api/failure";
import { call } from "./python";

/** For the `files` option of a call. Files that are too large together are refused before they are loaded. */
export async function fileContents(files: File[], signal?: AbortSignal): Promise<ArrayBuffer[]> {
  await call("check_size", { size: files.reduce((sum, file) => sum + file.size, 0) }, { signal });
  const unopened = (file: File) => new Failure(`${file.name} could not be opened as a file.`, "file");
  return Promise.all(files.map((file) => file.arrayBuffer().catch(() => Promise.reject(unopened(file)))));
}
