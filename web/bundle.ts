// Puts the core, the scripts and the style into one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { initSync, labels } from "core/core.js";
import { type BuildOptions, buildSync } from "esbuild";

const wasm = readFileSync("../target/web/core/core_bg.wasm");
initSync({ module: wasm });
const [en, ko] = ["en", "ko"].map((language) => JSON.parse(labels(language)));
writeFileSync("../target/web/core/labels.json", JSON.stringify({ en, ko }));

function bundle(entry: string, define: BuildOptions["define"] = {}): string {
  const target = ["chrome91", "firefox114", "safari16.4"];
  const options = { bundle: true, minify: true, write: false, charset: "utf8" } as const;
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], target, define });
  return outputFiles.map((file) => file.text).join("");
}

const script = bundle("ui/main.tsx", {
  // The worker is handed the module, and never looks for it by its own address.
  WORKER: JSON.stringify(bundle("ui/worker.ts", { "import.meta.url": "undefined" })),
});
const parts: Record<string, string> = {
  script,
  core: gzipSync(wasm, { level: 9 }).toString("base64"),
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundle("ui/style.css"),
  title: en.title,
  en: en.unsupported,
  ko: ko.unsupported,
};
const template = readFileSync("ui/index.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (whole, name) => parts[name] ?? whole);
writeFileSync("../target/web/numball.html", page);
