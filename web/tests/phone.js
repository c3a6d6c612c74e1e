// What a person does with the page, for the tests.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { FILE, GAME, launch, PHONE, score } from "./browser.js";

let browser;
const faults = [];
before(async () => {
  browser = await launch();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(() => browser.close());

/** The search's clock. On the first, every search runs to its end; on the second, none has time. */
export const STOPPED = "performance.now = () => 0;";
export const RACING = "{ let now = 0; performance.now = () => (now += 1e5); }";

export async function open({ stored, inWorker = STOPPED, script, ...options } = {}) {
  const context = await browser.newContext({ viewport: PHONE, locale: "en-US", ...options });
  // Only a hang takes this long.
  context.setDefaultTimeout(Number(process.env.HANG ?? 600_000));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (it) => it.url() === FILE.href || /^(blob|data):/.test(it.url()) || faults.push(it.url()),
  );
  await context.addInitScript(
    ([key, stored, inWorker]) => {
      if (location.protocol !== "file:") return;
      if (stored && localStorage.getItem(key) === null) localStorage.setItem(key, stored);
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super(options?.type === "text/javascript" ? [inWorker, ...parts] : parts, options);
        }
      };
      // The same secrets in every run.
      crypto.getRandomValues = (array) => array.fill(7);
    },
    [GAME, stored, inWorker],
  );
  if (script) await context.addInitScript(script);
  return new Phone(await context.newPage()).visit();
}

export class Phone {
  constructor(page) {
    this.page = page;
  }

  async visit() {
    await this.page.goto(FILE.href);
    await this.settle();
    return this;
  }

  see(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** Waits until the last tap is drawn. */
  async settle() {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async tap(name, within = "body") {
    const scope = this.page.locator((await this.count("dialog")) ? "dialog" : within);
    await scope.getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async click(selector) {
    await this.page.locator(selector).first().click();
    await this.settle();
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), GAME);
  }

  /** The guess that waits for its reply. */
  async asked() {
    await this.see(".turn .replies");
    return (await this.texts(".tiles b")).join("");
  }

  async reply([strikes, balls]) {
    const name = new RegExp(`^${strikes}\\D+${balls}\\D+$`);
    await this.tap(name, ".replies");
  }

  async replyFor(secret) {
    await this.reply(score(await this.asked(), secret));
  }

  async guess(code) {
    for (const digit of code) await this.tap(digit, ".keypad");
    await this.click(".turn .primary");
  }

  async submit() {
    await this.click("dialog .primary");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  async paste(text) {
    await this.click(".history header button");
    await this.page.locator("textarea").fill(text);
    await this.submit();
  }

  /** Fills in the rules form: the length, the digits and the tries. */
  async fillRules(...values) {
    await this.click(".top > button");
    if (!(await this.count("dialog details[open]"))) await this.click("dialog summary");
    for (const [at, value] of values.entries())
      await this.page.locator(".fields input").nth(at).fill(`${value}`);
  }

  async setRules(...values) {
    await this.fillRules(...values);
    await this.submit();
  }
}
