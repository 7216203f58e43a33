// This is wasm_exec.js of the Go distribution. Importing it defines the class Go.
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
