// The size of each page that is named, its first advice, and its proven advice after two guesses.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch, PHONE, score } from "./browser.js";

const FILES = process.argv.slice(2);
const [OPENINGS, POSITIONS] = [7, Number(process.env.POSITIONS ?? 200)];

function report(name, values) {
  console.log(name.padEnd(44), ...values.map((value) => value.toFixed(0).padStart(6)));
}

const percentile = (share) => (values) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Runs in the page: `proven()` gives the time of the frame with fresh, proven advice, if any. */
function watch() {
  window.proven = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const advice = document.querySelector("main[aria-busy=false] .advice");
        const isProven = advice?.textContent.includes("Proven optimal");
        if (!advice || (!isProven && advice.querySelector(".thinking"))) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(isProven ? performance.now() : Infinity));
      });
      observer.observe(document, {
        childList: true,
        subtree: true,
        attributes: true,
        characterData: true,
      });
    });
  window.first = proven();
}

async function open(file, slowdown) {
  const page = await browser.newPage({ viewport: PHONE, locale: "en" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watch);
  await page.goto(pathToFileURL(file).href);
  return [page, await page.evaluate(() => first)];
}

async function firstAdvice(file, slowdown) {
  const [page, time] = await open(file, slowdown);
  await page.close();
  return time;
}

let seed = 1;
function randomCode() {
  const digits = new Set();
  while (digits.size < 4) {
    seed = (seed * 48271) % 2147483647;
    digits.add(seed % 10);
  }
  return [...digits].join("");
}

/** The clues of any two guesses against any secret. */
function twoGuesses() {
  const [secret, ...guesses] = [randomCode(), randomCode(), randomCode()];
  if (guesses.includes(secret)) return twoGuesses();
  return guesses.map((it) => `${it}=${score(it, secret)}`).join("\n");
}

/** It opens a new page, whose search has learnt nothing. */
async function adviceAfter(file, clues) {
  const [page] = await open(file, 1);
  await page.getByRole("button", { name: "Copy or paste" }).click();
  await page.locator("textarea").fill(clues);
  await page.locator("dialog .primary").waitFor();
  const time = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("form").requestSubmit();
    await new Promise((resolve) => queueMicrotask(resolve));
    return (await proven()) - start;
  });
  if ((await page.locator(".history li").count()) !== 2) throw new Error("timed the wrong advice");
  await page.close();
  return time;
}

/** The times of each page. The pages take turns, so that a busy moment slows them alike. */
async function measure(inputs, time) {
  const times = FILES.map(() => []);
  for (const input of inputs) {
    for (const [at, file] of FILES.entries()) times[at].push(await time(file, input));
  }
  return times;
}

report(
  "gzipped, KB",
  FILES.map((file) => gzipSync(readFileSync(file)).length / 1000),
);
const browser = await launch();
try {
  for (const slowdown of [1, 4]) {
    const times = await measure(Array(OPENINGS).fill(slowdown), firstAdvice);
    report(`first advice, CPU throttle ${slowdown}, median ms`, times.map(percentile(0.5)));
  }
  const times = await measure(Array.from({ length: POSITIONS }, twoGuesses), adviceAfter);
  report("after two guesses, median ms", times.map(percentile(0.5)));
  report("after two guesses, 95th percentile ms", times.map(percentile(0.95)));
} finally {
  await browser.close();
}
