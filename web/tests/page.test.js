import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FILE, score, serve } from "./browser.js";
import { CLUES, open, RACING } from "./phone.js";

test("the file is under 500 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(FILE)).length < 500_000);
});

test("the assistant finds a secret, and a reload keeps every step", async () => {
  const phone = await open();
  await phone.see(".proven");
  assert.equal(await phone.count(".replies button"), 14);
  const asked = [];
  while (!(await phone.count(".over"))) {
    asked.push(await phone.asked());
    await phone.replyFor("1269");
    await phone.visit();
    assert.deepEqual(await phone.texts(CLUES), asked);
  }
  assert.equal(asked.at(-1), "1269");
  await phone.see(".ending", `Found in ${asked.length} guesses.`);
});

test("the assistant tells what is known, and the chance when tries are limited", async () => {
  const phone = await open();
  await phone.setRules(4, "0-9", 3);
  await phone.paste("0123=0S2B\n１２４５ 4볼");
  await phone.see(".summary", "4 secrets left · 1 guess left · 25% to win");
  await phone.see(".options button:nth-child(3)", "25% to win");
  assert.deepEqual(await phone.texts(".secrets code"), ["2451", "2514", "4512", "5412"]);
  assert.equal((await phone.texts(".present code")).join(""), "1245");
  assert.equal((await phone.texts(".absent code")).join(""), "036789");
  await phone.see("[role=status]", "4 secrets left");
});

test("an own guess is checked, and clues are undone, changed and removed", async () => {
  const phone = await open();
  await phone.tap("My guess");
  await phone.guess("9927");
  await phone.see(".problem", "It repeats the digit 9.");
  for (let left = 3; left > 0; left--) await phone.tap("Erase");
  await phone.guess("527");
  await phone.reply([0, 1]);
  await phone.tap("Undo");
  assert.equal(await phone.asked(), "9527");
  await phone.reply([0, 2]);
  await phone.reply(score(await phone.asked(), "1259"));
  await phone.click(".history li:nth-child(2) button");
  await phone.page.getByLabel("Guess", { exact: true }).fill("0123");
  await phone.reply([1, 1]);
  await phone.submit();
  assert.deepEqual(await phone.texts(CLUES), ["9527", "0123"]);
  await phone.click(".history li button");
  await phone.tap("Remove");
  await phone.see(".summary", "720 secrets left");
  assert.deepEqual(await phone.texts(CLUES), ["0123"]);
});

test("a wrong reply can be given, is marked, and is corrected with one tap", async () => {
  const phone = await open();
  await phone.paste("1234=0S0B 5670=0S2B");
  await phone.asked();
  await phone.page.keyboard.type("5678\n");
  await phone.see(".turn:has(.replies) .tiles", "5 6 7 8");
  await phone.reply([0, 0]);
  await phone.see(".corrections button");
  assert.deepEqual(await phone.texts(".history .suspect code"), ["1234", "5678"]);
  assert.deepEqual(await phone.texts(".corrections h3 code"), ["5678"]);
  await phone.click(".corrections button");
  await phone.asked();
  assert.equal(await phone.count(".suspect"), 0);
  assert.equal(await phone.count(CLUES), 3);
});

test("bad rules change nothing, and a count of digits is read as players mean it", async () => {
  const phone = await open();
  await phone.paste("0123=1S1B");
  await phone.asked();
  const before = await phone.stored();
  for (const [values, message] of [
    [[""], "Give the length as a number"],
    [[4, "17"], "at most 16 digits, not 17"],
    [[4, "20"], "at most 16 digits, not 20"],
  ]) {
    await phone.fillRules(...values);
    await phone.tap("Save");
    await phone.see(".problem", message);
    await phone.cancel();
  }
  await phone.fillRules(4, "0 ~ 9", 0);
  await phone.tap("Save");
  await phone.see(".problem", "Give 1 to 64 tries");
  await phone.page.goBack();
  await phone.closed();
  await phone.fillRules(9, "16");
  await phone.tap("Save");
  await phone.see(".problem", "the limit is 1,000,000");
  assert.equal(await phone.stored(), before);
  await phone.cancel();
  for (const [typed, digits] of [
    ["9", "1-9"],
    ["10", "0-9"],
    ["1,7", "17"],
    ["5-5", "5"],
  ]) {
    await phone.setRules(1, typed);
    await phone.setRules();
    await phone.see(".rules", `1 digit of ${digits} ·`);
  }
});

test("the advice follows an edited clue, and a guess that ties with it is as good", async () => {
  const phone = await open();
  await phone.page.keyboard.type("9527\n");
  await phone.see(".turn:has(.replies) .tiles", "9 5 2 7");
  await phone.see(".turn .proven");
  await phone.reply([0, 0]);
  assert.doesNotMatch(await phone.asked(), /^[9527]{4}$/);
  await phone.click(".history li button");
  await phone.reply([0, 4]);
  await phone.submit();
  await phone.see(".advice:not(:has(.thinking))");
  assert.equal(await phone.asked(), (await phone.texts(".options code"))[0]);
  await phone.page.keyboard.type("0134\n");
  await phone.see(".turn header button", "Advised");
});

test("Why? opens at its top, names its guess, and counts wins when tries are limited", async () => {
  const phone = await open({ viewport: { width: 320, height: 400 } });
  await phone.setRules(3, "1-9", 3);
  await phone.see(".advice:not(:has(.thinking))");
  const asked = await phone.asked();
  await phone.tap("Why?");
  await phone.see("caption code", asked);
  assert.deepEqual(await phone.texts("th"), ["Reply", "Secrets left", "Found in time"]);
  assert.doesNotMatch((await phone.texts("dialog, .options")).join(), /at worst/);
  const scroll = (it) => [it.scrollTop, it.scrollHeight > it.clientHeight];
  assert.deepEqual(await phone.page.locator(".content").evaluate(scroll), [0, true]);
});

test("a whole game is played by keyboard, and the focus is never lost", async () => {
  const phone = await open();
  const { keyboard } = phone.page;
  while (!(await phone.count(".over"))) {
    const [strikes, balls] = score(await phone.asked(), "8402");
    const wanted = new RegExp(`^${strikes} strikes?, ${balls} balls?`);
    for (let tabs = 0; !wanted.test((await phone.texts("button:focus-visible")).join()); tabs++) {
      assert.ok(tabs < 45);
      await keyboard.press("Tab");
    }
    await keyboard.press("Enter");
    await phone.settle();
    await phone.see(".turn:focus-within");
  }
});

test("a search that never ends holds up no tap, and the next one ends it", async () => {
  const phone = await open();
  await phone.setRules(6);
  await phone.see(".thinking");
  const ended = Promise.race(
    phone.page.workers().map((it) => it.waitForEvent("close", { timeout: 0 })),
  );
  await phone.paste("012345=6S0B");
  await ended;
  await phone.see(".ending", "Found in 1 guess.");
  assert.equal(await phone.count(".thinking"), 0);
});

test("with no time for a proof, the best guess so far is shown as that", async () => {
  const phone = await open({ inWorker: RACING });
  await phone.setRules(5);
  await phone.see(".turn .badge", "Best so far");
  assert.match(await phone.asked(), /^\d{5}$/);
  await phone.see(".advice", "not proven");
});

test("the site opens offline, and a new release replaces it and keeps the game", async (t) => {
  const site = await serve();
  t.after(site.close);
  const phone = await open({ url: site.url });
  await phone.replyFor("1269");
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  site.edit = (text) => text.replace("<body>", "<body id=new>").replace(/[\w+/]{43}="/, 'new"');
  await phone.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    const isNew = async () => /^[^,]* new$/.test(await caches.keys());
    while (!(await isNew())) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  site.close();
  await phone.visit();
  await phone.see(`#new ${CLUES}`, "0123");
});

test("with storage denied the page works, and says so", async () => {
  const inPage = `${RACING} Object.defineProperty(window, "localStorage", { get: () => denied() });`;
  const phone = await open({ inPage });
  await phone.replyFor("1269");
  await phone.see(".summary", "1260 secrets left");
  await phone.see(".notice", "save nothing");
});

test("a browser that cannot compile the core is told what it lacks", async () => {
  const inWorker = "WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());";
  await (await open({ inWorker, locale: "ko-KR" })).see(".notice", "WebAssembly SIMD가 필요합니다");
});

test("the language is the browser's until it is switched", async () => {
  const phone = await open({ locale: "ko-KR" });
  await phone.see("html[lang=ko] .summary", "남은 후보 5040개");
  const other = await phone.anotherTab();
  await phone.tap("English");
  await other.see("html[lang=en] .summary", "5040 secrets left");
  await phone.visit();
  await phone.see("html[lang=en] .summary", "5040 secrets left");
});
