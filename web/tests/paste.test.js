// Copying a game, and pasting one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUES, open } from "./phone.js";

const FOUND = ".preview .clue code";

test("a paste shows its clues, its doubts and what it passed over before it is saved", async () => {
  const phone = await open();
  await phone.replyFor("1269");
  await phone.asked();
  const before = await phone.stored();
  await phone.preview("<img/src=x>\n[민] 4567\n[준] 1스\nTries left: 10\n[민] 8901");
  await phone.see(".effect", "continues the game");
  assert.deepEqual(await phone.texts(FOUND), ["4567", "8901"]);
  assert.deepEqual(await phone.texts(".passed li"), [
    "line 1: <img/src=x>",
    "line 4: Tries left: 10",
  ]);
  assert.equal(await phone.count("img"), 0);
  assert.equal(await phone.stored(), before);
  await phone.submit();
  assert.deepEqual(await phone.texts(CLUES), ["0123", "4567"]);
  assert.equal(await phone.asked(), "8901");

  await phone.preview("3158\nHidden code: 6452\n1 bulls and 0 cows");
  await phone.see(".preview .problem", /lines? 1/i);
  assert.equal(await phone.count(`${FOUND}, dialog .primary`), 0);
  await phone.cancel();
  await phone.preview("2468 3s\n2469 out");
  await phone.see(".preview .problem", "No secret would fit");
  await phone.cancel();
  await phone.preview("2468 3s".padEnd(100_001));
  await phone.see(".preview .problem", "more than 100000 characters");
});

test("a clue that is there is not added again, and the next game's log starts anew", async () => {
  const phone = await open();
  await phone.paste("0123=0S2B 4567=1S0B");
  for (const known of ["4567 1s", "0123 2b\n4567"]) {
    await phone.preview(known);
    await phone.see(".effect", "has all of that already");
    assert.equal(await phone.count("dialog .primary"), 0);
    await phone.cancel();
  }
  await phone.preview("4567 1s\n1269 4s");
  assert.deepEqual(await phone.texts(".preview .clue:has(small) code"), ["4567"]);
  await phone.submit();
  assert.deepEqual(await phone.texts(CLUES), ["0123", "4567", "1269"]);

  await phone.preview("9527 1s");
  await phone.see(".effect", "starts a new game");
  await phone.submit();
  assert.deepEqual(await phone.texts(CLUES), ["9527"]);
  await phone.tap("Undo");
  await phone.see(".ending", "Found in 3 guesses.");
});

test("a copy carries the rules and the tries into a fresh page", async () => {
  const phone = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  await phone.setRules(3, "1-9", 5);
  await phone.paste("123=1S0B");
  await phone.tap("Copy or paste");
  await phone.tap("Copy this game");
  await phone.see("dialog", "Copied.");
  const text = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(text, "numball assist --length 3 --digits 1-9 --max-guesses 5\n123=1S0B");

  const fresh = await open();
  await fresh.preview(text);
  await fresh.see(".preview", "3 digits of 1-9 · no repeats · 5 guesses at most");
  assert.equal(await fresh.count(".passed li"), 0);
  await fresh.submit();
  await fresh.see(".summary", "90 secrets left · 4 guesses left");
  assert.deepEqual(await fresh.texts(".rules"), await phone.texts(".rules"));
});

test("other rules are offered, and allowing any guess keeps the game", async () => {
  const phone = await open();
  await phone.preview("123 1s");
  await phone.tap("Read it with 3 digits");
  await phone.submit();
  await phone.preview("445 1b");
  await phone.tap("Allow such guesses");
  await phone.see(FOUND, "445");
  await phone.submit();
  await phone.see(".rules", "3 digits of 0-9 · no repeats · any guess");
  assert.deepEqual(await phone.texts(CLUES), ["123", "445"]);
});
