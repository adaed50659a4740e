import { signal } from "@preact/signals";

/** Why nothing is being saved, once a read or write has failed. The shell shows it as a warning. */
export const storageTrouble = signal<"full" | "blocked" | null>(null);

export function noteStorageError(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageTrouble.value ??= full ? "full" : "blocked";
}

/**
 * Access to a database that is opened when first needed. Storage that is full or blocked costs the saving
 * and nothing else: the action then gives undefined, and the shell says why.
 */
export function guarded<Database>(open: () => Promise<Database>) {
  let opening: Promise<Database> | undefined;
  return async <T>(action: (db: Database) => Promise<T>): Promise<T | undefined> => {
    try {
      opening ??= open();
      return await action(await opening);
    } catch (error) {
      noteStorageError(error);
      return undefined;
    }
  };
}
