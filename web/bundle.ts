// Puts the core, the scripts and the style into one file, and writes a site around that.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { answer, initSync } from "core/core.js";
import { type BuildOptions, buildSync } from "esbuild";
import { labels } from "./ui/labels";

const wasm = readFileSync("../target/web/core/core_bg.wasm");
initSync({ module: wasm });

function bundle(entry: string, define: BuildOptions["define"] = {}): string {
  const target = ["chrome97", "firefox114", "safari16.4"];
  const options = { bundle: true, minify: true, write: false, charset: "utf8" } as const;
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], target, define });
  return outputFiles.map((file) => file.text).join("");
}

function firstView(language: string): unknown {
  const request = { stored: null, language, seed: 0, action: null, pasted: null, round: 0 };
  return { ...JSON.parse(answer(JSON.stringify(request))).Ok, stored: "" };
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

const script = bundle("ui/main.tsx", {
  FIRST_VIEWS: JSON.stringify({ en: firstView("en"), ko: firstView("ko") }),
  // The worker is handed the module, and never looks for it by its own address.
  WORKER: JSON.stringify(bundle("ui/worker.ts", { "import.meta.url": "undefined" })),
});
const parts: Record<string, string> = {
  script,
  core: gzipSync(wasm, { level: 9 }).toString("base64"),
  hash: hash(script),
  style: bundle("ui/style.css"),
  title: labels("en").title,
  en: labels("en").unsupported,
  ko: labels("ko").unsupported,
};
const template = readFileSync("ui/index.html", "utf8");
const page = (site: string): string =>
  template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? site);
writeFileSync("../target/web/numball.html", page(""));

const site = "../target/web/site";
const index = page(`<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon.png">`);
mkdirSync(site, { recursive: true });
writeFileSync(`${site}/index.html`, index);
writeFileSync(`${site}/offline.js`, bundle("ui/offline.ts", { RELEASE: `"${hash(index)}"` }));
for (const name of ["manifest.webmanifest", "icon.png", "icon-192.png"])
  copyFileSync(`ui/${name}`, `${site}/${name}`);
