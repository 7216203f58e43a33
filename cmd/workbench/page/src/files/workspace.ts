import type { Program } from "../engine/protocol";
import { notify } from "../notices";
import type { TextFile } from "../site";
import { numbered } from "./names";
import { parseRecord, readRaw, recall, remember, removeRecord, storedKeys, watchStorage, writeRecord } from "./storage";

interface File {
  text: string;
  /** Orders the tabs. */
  created: number;
  /** The record as this tab last read or wrote it. Any other in storage is another tab's work. */
  stored: string | null;
  isSaved: boolean;
}

const keyPrefix = "file ";

/** The user's files. Each is saved as it changes, in a record of its own, and follows the changes of other tabs. */
export class Workspace {
  private readonly files = new Map<string, File>();
  private readonly listeners: (() => void)[] = [];
  private open = "";

  constructor() {
    for (const key of storedKeys()) this.takeFromStorage(key);
    this.open = recall("file")[0] ?? "";
    watchStorage((key) => {
      if (key === null) for (const [name, file] of this.files) this.save(name, file);
      else this.takeFromStorage(key);
      this.changed();
    });
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.length > 0) event.preventDefault();
    });
  }

  /** Adds a homework's files if this is the first visit to it, and reports whether it is. */
  welcome(homework: string, files: TextFile[]): boolean {
    const isFirstVisit = !recall("homeworks").includes(homework);
    if (isFirstVisit) {
      this.open = files.map((file) => this.insert(file))[0] ?? this.open;
      remember("homeworks", [...recall("homeworks"), homework]);
      remember("file", [this.open]);
    }
    this.changed();
    return isFirstVisit;
  }

  get current(): string {
    return this.open;
  }

  get names(): string[] {
    return [...this.files].sort(([a, fileA], [b, fileB]) => fileA.created - fileB.created || a.localeCompare(b)).map(([name]) => name);
  }

  get unsaved(): string[] {
    return this.names.filter((name) => !this.files.get(name)?.isSaved);
  }

  get program(): Program {
    return { files: Object.fromEntries([...this.files].map(([name, file]) => [name, file.text])), main: this.open };
  }

  textOf(name: string): string | undefined {
    return this.files.get(name)?.text;
  }

  /** Reports whether some files of a program are not as they were then. */
  hasChangedSince(program: Program, names: string[]): boolean {
    return names.some((name) => this.textOf(name) !== program.files[name]);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  show(name: string): void {
    if (name === this.open || !this.files.has(name)) return;
    this.open = name;
    remember("file", [name]);
    this.changed();
  }

  edit(name: string, text: string): void {
    const file = this.files.get(name);
    if (!file || file.text === text) return;
    file.text = text;
    this.save(name, file);
    this.changed();
  }

  /** Adds a file without replacing any, and returns the name that it got. */
  add(file: TextFile): string {
    const name = this.insert(file);
    this.changed();
    return name;
  }

  isTaken(name: string): boolean {
    return this.files.has(name) || readRaw(keyPrefix + name) !== null;
  }

  /** Reports whether a file can be added under its own name, or is there already. */
  hasPlaceFor({ name, text }: TextFile): boolean {
    return !this.isTaken(name) || this.textOf(name) === text;
  }

  freeName(wanted: string): string {
    return numbered(wanted, (name) => !this.isTaken(name));
  }

  /** Reports false, and changes nothing, if there is no room to save the file under its new name. */
  rename(from: string, to: string): boolean {
    const file = this.files.get(from);
    if (!file) return false;
    const renamed = { ...file, stored: null };
    this.save(to, renamed);
    if (file.stored !== null && !renamed.isSaved) return false;
    this.files.set(to, renamed);
    this.show(to);
    this.remove(from);
    return true;
  }

  remove(name: string): void {
    const neighbours = this.names;
    if (readRaw(keyPrefix + name) === this.files.get(name)?.stored) removeRecord(keyPrefix + name);
    this.files.delete(name);
    this.takeFromStorage(keyPrefix + name);
    // There may be room now for those that had none.
    for (const [other, file] of this.files) if (!file.isSaved) this.save(other, file);
    if (name === this.open) this.show(neighbours[neighbours.indexOf(name) - 1] ?? "");
    this.changed();
  }

  private insert({ name: wanted, text }: TextFile): string {
    const name = numbered(wanted, (candidate) => this.hasPlaceFor({ name: candidate, text }));
    if (this.files.has(name)) return name;
    const created = Math.max(Date.now(), ...[...this.files.values()].map((file) => file.created + 1));
    const file: File = { text, created, stored: null, isSaved: false };
    this.files.set(name, file);
    this.save(name, file);
    return name;
  }

  private save(name: string, file: File): void {
    const theirs = readRaw(keyPrefix + name);
    file.isSaved = false;
    if (theirs !== null && theirs !== file.stored) {
      const text = parseRecord(theirs)?.text;
      // What this release cannot read, or cannot keep a copy of, must not be overwritten.
      if (typeof text !== "string" || (text !== file.text && !this.keepCopy(name, text))) return;
    }
    try {
      file.stored = writeRecord(keyPrefix + name, { text: file.text, created: file.created });
      file.isSaved = true;
    } catch {
      // The file's bar tells the user of all that is unsaved.
    }
  }

  /** Keeps a text that two tabs disagree about, and reports whether that is saved. */
  private keepCopy(name: string, text: string): boolean {
    const copy = this.names.find((other) => other !== name && this.textOf(other) === text) ?? this.insert({ name: this.freeName(name), text });
    notify("conflict", `${name} was also changed in another tab. That tab's text is kept as ${copy}.`);
    return this.files.get(copy)?.isSaved ?? false;
  }

  private takeFromStorage(key: string): void {
    if (!key.startsWith(keyPrefix)) return;
    const name = key.slice(keyPrefix.length), stored = readRaw(key), ours = this.files.get(name);
    const { text, created } = parseRecord(stored) ?? {};
    if (ours && !ours.isSaved) {
      this.save(name, ours);
    } else if (stored === null) {
      this.files.delete(name);
    } else if (typeof text === "string") {
      this.files.set(name, { text, created: typeof created === "number" ? created : 0, stored, isSaved: true });
    } else {
      notify(key, `${name} was saved by a newer workbench, or is damaged. It is left as it is; a reload may bring a release that opens it.`, { isProblem: true });
    }
  }

  private changed(): void {
    if (!this.files.has(this.open)) this.open = this.names[0] ?? this.insert({ name: "program.scm", text: "" });
    for (const listener of this.listeners) listener();
  }
}
