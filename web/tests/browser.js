// Opens the built page in Chromium, and serves the built site.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const FILE = new URL("../../target/web/numball.html", import.meta.url);
export const GAME = "numball.game";
export const PHONE = { width: 360, height: 640 };

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "google-chrome"].flatMap((name) =>
    folders.map((it) => join(it, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves the site from a folder below the root, with each text passed through `site.edit`. */
export async function serve() {
  const types = { html: "text/html", js: "text/javascript", png: "image/png" };
  const server = createServer(({ url }, response) => {
    const name = url.replace("/numball/", "") || "index.html";
    const file = new URL(`site/${name}`, FILE);
    if (!/^[\w-]+\.\w+$/.test(name) || !existsSync(file)) return response.writeHead(404).end();
    const [bytes, type] = [readFileSync(file), types[name.split(".")[1]] ?? "application/json"];
    response.writeHead(200, { "content-type": type });
    response.end(type.startsWith("text") ? site.edit(`${bytes}`) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}/numball/`,
    edit: (text) => text,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

/** The reply as a person works it out, for secrets with no repeated digit. */
export function score(guess, secret) {
  const strikes = [...guess].filter((digit, at) => digit === secret[at]).length;
  return [strikes, [...secret].filter((digit) => guess.includes(digit)).length - strikes];
}
