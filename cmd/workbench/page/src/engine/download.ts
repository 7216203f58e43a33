import { site } from "../site";

/** All that it takes to start a worker. It is held in memory, so that one can be restarted with no network. */
export interface Runtime {
  module: WebAssembly.Module;
  workerScript: string;
}

async function fetchAs(type: string, address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the site answered ${response.status} for ${address}`);
  // Not every host knows the type of WebAssembly.
  return new Response(response.body, { headers: { "Content-Type": type } });
}

let pending: Promise<Runtime> | undefined;

/** Downloads the runtime once. After a failure, the next call tries again. */
export function runtime(): Promise<Runtime> {
  pending ??= Promise.all([
    WebAssembly.compileStreaming(fetchAs("application/wasm", site.wasm)),
    fetchAs("text/javascript", site.worker).then((response) => response.blob()),
  ]).then(([module, script]) => ({ module, workerScript: URL.createObjectURL(script) }), (error: unknown) => {
    pending = undefined;
    throw error;
  });
  return pending;
}
