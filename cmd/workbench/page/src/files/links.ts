// A link carries files in its fragment, which a browser never sends to a server.
// docs/workbench.md describes the format; every later release must read it.
import { fromBase64, toBase64 } from "../base64";
import type { TextFile } from "../site";
import { faultInName, maxFileBytes } from "./names";

const version = 1;
const marker = "#program=";
const maxFiles = 50;

class LinkError extends Error {}

export async function linkTo(files: TextFile[]): Promise<string> {
  const json = new Blob([JSON.stringify({ files })]);
  if (json.size > maxFileBytes || files.length > maxFiles) throw new LinkError(`A link may carry ${maxFiles} files, and 1 MiB in all.`);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const data = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}${marker}${version}.${data}`;
}

export function isLink(fragment: string): boolean {
  return fragment.startsWith(marker);
}

/** Returns the files of a link, the one to open first. It throws an error that is worded for the user. */
export async function filesIn(fragment: string): Promise<TextFile[]> {
  const [itsVersion = "", data = ""] = fragment.slice(marker.length).split(".");
  if (Number(itsVersion) > version) throw new LinkError("This link was made by a newer workbench.");
  try {
    const { files } = JSON.parse(await unpack(data)) as { files: unknown };
    if (Number(itsVersion) === version && Array.isArray(files) && files.length > 0 && files.length <= maxFiles && files.every(isTextFile)) {
      return files.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, "\n") }));
    }
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw new LinkError("This link is damaged. Its end may have been cut off on the way.");
}

async function unpack(data: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxFileBytes) throw new LinkError("This link carries more than 1 MiB, which is the limit.");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"))]);
  // A Response would hide the limit's own error, so the stream is read here.
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) text += decoder.decode(chunk.value, { stream: true });
  return text;
}

function isTextFile(file: unknown): file is TextFile {
  const { name, text } = file as Partial<Record<keyof TextFile, unknown>>;
  return typeof name === "string" && typeof text === "string" && faultInName(name) === undefined;
}
