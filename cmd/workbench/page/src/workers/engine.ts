// A worker that runs Scheme. Its first message is the compiled WebAssembly, and the others are for the Go code.
import { startGo, type GoProgram } from "../engine/go";

let program: Promise<GoProgram> | undefined;

function crashed(reason: unknown): void {
  postMessage(JSON.stringify({ type: "crash", reason: String(reason) }));
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") program?.then((go) => go.receive(data)).catch(crashed);
  else program = startGo(data, (message) => postMessage(message), crashed);
};
