// What is stored, and how reloads and other tabs treat it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUES, fixture, open, RACING } from "./phone.js";

test("a state of 0.2.0 opens whole", async () => {
  const phone = await open({ stored: fixture("stored-1") });
  await phone.see(".turn", "6 guesses left");
  assert.deepEqual(await phone.texts(CLUES), ["123", "456", "123"]);
  await phone.see(".rules", "3 digits of 1-9 · no repeats · 7 guesses at most · against the");
  assert.equal(await phone.asked(), "145");
  await phone.tap("Assist");
  assert.deepEqual(await phone.texts(CLUES), ["0123", "1245"]);
  assert.equal(await phone.asked(), "9876");
});

test("the states of 0.3.0 open whole", async () => {
  const phone = await open({ stored: fixture("stored-1-match") });
  await phone.see(".options button");
  await phone.see(".turn", "7 guesses left");
  assert.deepEqual(await phone.texts(CLUES), ["0123", "4567", "9026", "3961"]);
  assert.deepEqual(await phone.texts(".keypad .out, .keypad .in"), ["4", "5"]);
  await phone.tap("Assist");
  await phone.see(".rules", "Mastermind · 4 of 6 colours · may repeat · each digit counts");
  assert.deepEqual(await phone.texts(CLUES), ["0011", "0123"]);
  assert.equal(await phone.asked(), "4455");

  const over = await open({ stored: fixture("stored-1-over") });
  await over.see(".over", /The computer wins.*1 4 6 8/);
  await over.see(".over [aria-disabled=true]", "Undo");
});

for (const [stored, message] of [
  [fixture("stored-1").slice(0, -9), "is damaged"],
  ['{"version":2}', "is from a newer numball"],
]) {
  test(`a stored game is kept until the person gives it up, if it ${message}`, async () => {
    const phone = await open({ stored });
    await phone.see(".notice", message);
    const other = await phone.anotherTab();
    await phone.replyFor("1269");
    await phone.visit();
    await other.see(CLUES, "0123");
    assert.equal(await phone.stored(), stored);
    await other.tap("Replace it with this game");
    await phone.see(".notices:empty");
    assert.deepEqual(await phone.texts(CLUES), ["0123"]);
    const later = await open({ stored: await phone.stored() });
    assert.deepEqual(await later.texts(CLUES), ["0123"]);
    assert.equal(await later.count(".notice"), 0);
  });
}

test("tabs that follow never write, and any of them can take the lead", async () => {
  const inPage = `${RACING} window.writes = 0; { const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...entry) { writes++; set.apply(this, entry); }; }`;
  const first = await open({ inPage });
  const tabs = [first, await first.anotherTab(), await first.anotherTab()];
  const writes = () => Promise.all(tabs.map((tab) => tab.page.evaluate("writes")));
  for (const [at, leader] of tabs.entries()) {
    const before = await writes();
    await leader.replyFor("9876");
    const asked = await leader.asked();
    for (const tab of tabs) {
      await tab.see(`.history li:nth-child(${at + 1})`);
      await tab.see(".tiles", [...asked].join(" "));
      await tab.see(".advice:not(:has(.thinking))");
    }
    const wrote = (await writes()).map((count, tab) => count > before[tab]);
    assert.deepEqual(
      wrote,
      [0, 1, 2].map((tab) => tab === at),
    );
  }
});

for (const [name, openDialog, save] of [
  ["a paste", (phone) => phone.preview("8901 1b"), "Add"],
  ["a clue", (phone) => phone.click(".history li button"), "Save"],
  ["a removal", (phone) => phone.click(".history li button"), "Remove"],
  ["a change of rules", (phone) => phone.fillRules(3), "Save"],
]) {
  test(`${name} is not saved once another tab has changed the game`, async () => {
    const phone = await open();
    await phone.paste("0123=0S1B 4567=0S2B");
    await phone.asked();
    const other = await phone.anotherTab();
    await openDialog(phone);
    await other.click(".history li button");
    await other.tap("Remove");
    await other.asked();
    const stored = await other.stored();
    for (const _ of [1, 2]) {
      await phone.tap(save);
      await phone.see("dialog .problem", "nothing was saved");
    }
    assert.equal(await phone.stored(), stored);
    assert.deepEqual(await phone.texts(CLUES), ["4567"]);
  });
}

test("a game that was replaced comes back after a reload and a tap in another tab", async () => {
  const phone = await open();
  await phone.paste("0123=0S1B");
  await phone.tap("New game");
  await phone.tap("Play");
  await phone.guess("5678");
  await phone.tap("New game");
  const other = await phone.anotherTab();
  await other.tap("Assist");
  await phone.visit();
  await phone.tap("Undo");
  assert.deepEqual(await phone.texts(CLUES), ["0123"]);
  await phone.tap("Play");
  await phone.tap("Undo");
  assert.deepEqual(await phone.texts(CLUES), ["5678"]);
});

test("Back closes a dialog after a reload that had one open", async () => {
  const phone = await open();
  await phone.click(".top .rules");
  await phone.page.reload();
  await phone.settle();
  await phone.click(".top .rules");
  await phone.page.evaluate(() => history.back());
  await phone.closed();
});
