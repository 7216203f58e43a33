// What a file may be called, and how large it may be.

export const maxFileBytes = 1 << 20;

/** Returns what is wrong with a file's name, if anything is. */
export function faultInName(name: string): string | undefined {
  if (name === "") return "A file needs a name.";
  if (name.length > 100) return "A name may have 100 characters.";
  if (/[\p{Cc}\\]/u.test(name)) return "A name cannot have a backslash or a control character.";
  if (name.split("/").some((part) => ["", ".", ".."].includes(part))) return "Each part of a name, between its slashes, must be a name itself.";
  return undefined;
}

/** Returns a name if it will do, or else the first that will of name-2, name-3 and so on. */
export function numbered(wanted: string, willDo: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; !willDo(name); number++) name = wanted.replace(/(\.[^./]*)?$/, `-${number}$1`);
  return name;
}
