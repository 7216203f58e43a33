// Bundles the page. go run ./cmd/workbench runs this, as: node bundle.mjs GO_RUNTIME FOLDER
import { build } from "esbuild";

const [goRuntime, folder] = process.argv.slice(2);

await build({
  entryPoints: [
    { in: "src/main.ts", out: "page" },
    { in: "styles/page.css", out: "page" },
    { in: "src/workers/engine.ts", out: "worker" },
    { in: "src/workers/offline.ts", out: "service-worker" },
  ],
  // The runtime must be that of the Go which compiled the WebAssembly.
  alias: { "go-runtime": goRuntime },
  outdir: folder,
  bundle: true,
  minify: true,
  target: ["chrome114", "firefox125", "safari17"],
  logLevel: "warning",
});
