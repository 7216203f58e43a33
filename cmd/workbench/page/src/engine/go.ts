import "go-runtime";

/** The functions that wasm/main.go offers. All their messages are JSON. */
export interface GoProgram {
  receive(message: string): void;
  answer(question: string): string;
}

/** Starts an instance of the WebAssembly. Its Go code never ends unless it has crashed. */
export async function startGo(module: WebAssembly.Module, send: (message: string) => void, crashed: (reason: string) => void): Promise<GoProgram> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // Go's main finds this object by its name, and adds its functions before it first blocks.
  const host = { send };
  Object.assign(globalThis, { pontoon: host });
  go.run(instance).then(() => crashed("it ran out of memory, or met a fault of its own"), (error: unknown) => crashed(String(error)));
  return host as typeof host & GoProgram;
}
