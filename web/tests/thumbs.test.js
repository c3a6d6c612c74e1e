// Slips of the thumb, and the ways back from them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUES, open } from "./phone.js";

/** A clock that moves only when a test moves it. */
const HELD = "window.now = 0; performance.now = () => now;";
const later = (phone) => phone.page.evaluate("now += 1000");

test("the second tap of a double tap is ignored, whatever has come under it", async () => {
  const phone = await open({ inPage: HELD });
  await phone.doubleTap(".replies button:nth-child(2)");
  assert.deepEqual(await phone.texts(CLUES), ["0123"]);
  await phone.doubleTap(".top .rules");
  await phone.tap("Cancel");
  await phone.closed();
  await later(phone);
  await phone.tap("Play");
  await later(phone);
  await phone.tap("Against the computer");
  await phone.page.keyboard.type("5678");
  await phone.doubleTap(".turn .primary");
  await phone.asked();
  assert.deepEqual(await phone.texts(CLUES), ["5678"]);
  await phone.doubleTap(".replies button:nth-child(2)");
  assert.deepEqual(await phone.texts(".turn .tiles b"), ["", "", "", ""]);
});

test("no button moves from turn to turn, or while the page thinks", async () => {
  const phone = await open();
  const places = () =>
    phone.page
      .locator(".turn fieldset button, .turn .buttons button")
      .evaluateAll((buttons) => buttons.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const first = await places();
  for (let turn = 0; turn < 3; turn++) {
    await phone.replyFor("9876");
    assert.deepEqual(await places(), first);
  }
  assert.ok((await phone.count(".unfit")) > 0);

  await phone.setRules(6, "0-9");
  await phone.see(".turn .thinking");
  const thinking = await places();
  await phone.page.keyboard.type("012345\n");
  await phone.asked();
  assert.deepEqual(await places(), thinking);
});

test("undo reverses each thing that was done, and saving it unchanged is nothing", async () => {
  const phone = await open();
  const look = async () => [await phone.asked(), await phone.texts(`.rules, .history .clue`)];
  const edit = async (change) => {
    await phone.click(".history li button");
    await change();
    await phone.closed();
  };
  const states = [];
  for (const step of [
    () => phone.paste("[민] [오후 3:12] 1234?\n[준] [오후 3:13] 1스 1볼 ㅋㅋ\n5678=0S1B"),
    () => phone.page.keyboard.type("9012\n").then(() => phone.see(".tiles:not(:has(.blank))")),
    () => edit(() => phone.reply([0, 1]).then(() => phone.tap("Save"))),
    () => edit(() => phone.tap("Remove")),
    () => phone.replyFor("1269"),
    () => phone.tap("New game"),
    () => phone.setRules(3),
  ]) {
    states.push(await look());
    await step();
  }
  assert.deepEqual(
    states.slice(2, 5).map(([asked]) => asked),
    Array(3).fill("9012"),
  );
  for (const state of states.reverse()) {
    await phone.setRules();
    if (await phone.count(CLUES)) await edit(() => phone.tap("Save"));
    await phone.tap("Undo");
    assert.deepEqual(await look(), state);
  }
});

test("undo on one screen leaves the other's game alone", async () => {
  const phone = await open();
  await phone.tap("Play");
  await phone.guess("5678");
  for (const name of ["New game", "Assist"]) await phone.tap(name);
  await phone.replyFor("1269");
  for (const name of ["Play", "Undo", "Assist", "Undo", "Play"]) await phone.tap(name);
  assert.deepEqual(await phone.texts(CLUES), ["5678"]);
});

test("new rules reach the other screen unless it has something to lose", async () => {
  const phone = await open();
  await phone.paste("0123=4S0B");
  await phone.tap("Play");
  await phone.setRules(4, "0-9", 7);
  await phone.tap("Assist");
  await phone.see(".rules", "7 guesses at most");
  await phone.page.keyboard.type("9527\n");
  await phone.see(".summary", "100% to win");
  await phone.tap("Play");
  await phone.setRules(3, "16");
  await phone.page.keyboard.type("ABF\n");
  await phone.see(CLUES, "abf");
  await phone.tap("Assist");
  assert.equal(await phone.asked(), "9527");
});
