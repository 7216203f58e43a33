// What the browser keeps for this site. docs/workbench.md describes the records; every later release must read them.

const version = 1;

// Several workbenches may share a host, and so its storage.
const prefix = `pontoon ${new URL(".", location.href).pathname} `;

export type Fields = Record<string, unknown>;

/** Returns the keys in use, or none if the browser forbids storage. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function readRaw(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Returns undefined for a record that is damaged, or is of a later release. */
export function parseRecord(raw: string | null): Fields | undefined {
  try {
    const record: unknown = JSON.parse(raw ?? "");
    return typeof record === "object" && record !== null && "version" in record && record.version === version ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the record as it was stored. It throws if storage is full or forbidden. */
export function writeRecord(key: string, fields: Fields): string {
  const raw = JSON.stringify({ version, ...fields });
  localStorage.setItem(prefix + key, raw);
  return raw;
}

export function removeRecord(key: string): void {
  if (readRaw(key) !== null) localStorage.removeItem(prefix + key);
}

/** Tells of another tab's changes. The key is null if the whole storage was cleared. */
export function watchStorage(changed: (key: string | null) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(prefix)) changed(key?.slice(prefix.length) ?? null);
  });
}

type Preference = "file" | "view" | "theme" | "history" | "homeworks";

/** Preferences are lists of strings. They are a convenience, so a failure to keep one is passed over. */
export function recall(name: Preference): string[] {
  const values = parseRecord(readRaw(name))?.values;
  return Array.isArray(values) ? values.filter((value) => typeof value === "string") : [];
}

export function remember(name: Preference, values: string[]): void {
  try {
    if (readRaw(name) === null || parseRecord(readRaw(name))) writeRecord(name, { values });
  } catch {
    // Saving the files meets the same failure, and tells of it.
  }
}
