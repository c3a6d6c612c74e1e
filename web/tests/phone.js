// What a person does with the page, for the tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

export const CLUES = ".history .clue code";

/** A state that an earlier release stored. */
export const fixture = (name) =>
  readFileSync(new URL(`${name}.json`, import.meta.url), "utf8").trim();

/** The search's clock. On the first, every search runs to its end; on the second, none has time. */
export const STOPPED = "performance.now = () => 0;";
export const RACING = "{ let now = 0; performance.now = () => (now += 1e5); }";

/** The page's own clock races, so that no tap comes too soon, unless `inPage` says otherwise. */
export async function open({
  stored,
  inWorker = STOPPED,
  inPage = RACING,
  url = FILE.href,
  ...options
} = {}) {
  const context = await browser.newContext({ viewport: PHONE, locale: "en-US", ...options });
  // Only a hang takes this long.
  context.setDefaultTimeout(Number(process.env.HANG ?? 600_000));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (it) => it.url().startsWith(url) || /^(blob|data):/.test(it.url()) || faults.push(it.url()),
  );
  await context.addInitScript((inWorker) => {
    if (location.protocol === "about:") return;
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [inWorker, ...parts] : parts, options);
      }
    };
    // The same secrets in every run.
    crypto.getRandomValues = (array) => array.fill(7);
  }, inWorker);
  await context.addInitScript(inPage);
  const phone = await new Phone(await context.newPage(), url).visit();
  if (!stored) return phone;
  // On a busy machine, a tab that writes in an init script may not share its storage afterwards.
  await phone.page.evaluate((entry) => localStorage.setItem(...entry), [GAME, stored]);
  return phone.visit();
}

export class Phone {
  constructor(page, url = FILE.href) {
    this.page = page;
    this.url = url;
  }

  async visit() {
    await this.page.goto(this.url);
    await this.settle();
    return this;
  }

  async anotherTab() {
    return new Phone(await this.page.context().newPage()).visit();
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
    await this.see(".turn .replies button:enabled");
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
    await this.see(".keypad");
    for (const digit of code) await this.click(`.keypad [data-digit="${digit}"]`);
    await this.click(".turn .primary");
  }

  async submit() {
    await this.click("dialog .primary");
    await this.closed();
  }

  async closed() {
    await this.page.locator("dialog").waitFor({ state: "detached" });
    await this.page.waitForFunction(() => history.state === null);
  }

  /** Two taps on one spot, the second as soon as the first is drawn. */
  async doubleTap(selector) {
    const { x, y } = await this.page.locator(selector).first().boundingBox();
    await this.page.evaluate("now += 1000");
    for (const _ of [1, 2]) {
      await this.page.mouse.click(x + 20, y + 20);
      await this.settle();
      await this.page.evaluate("now += 320");
    }
    await this.page.evaluate("now += 1000");
  }

  /** Leaves the dialog open, with its preview. */
  async preview(text) {
    await this.click(".history header button");
    // `fill` types line by line, and a paste comes all at once.
    await this.page.locator("textarea").evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, text);
    await this.see(".preview p");
  }

  async paste(text) {
    await this.preview(text);
    await this.submit();
  }

  async cancel() {
    await this.click("dialog .buttons button");
    await this.closed();
  }

  /** Fills in the rules form: the length, the digits and the tries. */
  async fillRules(...values) {
    await this.click(".top .rules");
    for (const [at, value] of values.entries())
      await this.page.locator(".fields input").nth(at).fill(`${value}`);
  }

  async setRules(...values) {
    await this.fillRules(...values);
    await this.submit();
  }
}
