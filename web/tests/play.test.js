// Games against the computer, whose results must be true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { score } from "./browser.js";
import { CLUES, open } from "./phone.js";

const NO_UNDO = ".turn [aria-disabled=true]";
const COMPUTERS = ".match > :last-child li";

/** Starts a game with three digits, and gives its secret too. */
async function play({ tries = "", versus = false } = {}) {
  const phone = await open();
  await phone.tap("Play");
  await phone.setRules(3, "1-9", tries);
  if (versus) await phone.tap("Against the computer");
  return [phone, JSON.parse(await phone.stored()).game.secret];
}

/** Guesses that are not `secret`. */
const misses = (secret) =>
  ["123", "132", "213", "231", "312", "321", "124", "142", "214"].filter((it) => it !== secret);

async function assertHidden(phone, secret) {
  const text = await phone.page.locator("#page").innerText();
  assert.doesNotMatch(text, new RegExp([...secret].join(" ?")));
}

test("a game of Mastermind is won by its hints, and reviewed", async () => {
  const phone = await open();
  await phone.tap("Play");
  await phone.click(".top .rules");
  await phone.page.getByLabel("Mastermind").check();
  await phone.submit();
  assert.equal((await phone.texts(".keypad button")).join(""), "012345");
  await phone.guess("0011");
  await phone.see(".pegs .history", /\d black, \d white/);
  let guesses = 1;
  for (; !(await phone.count(".over")); guesses++) {
    await phone.tap("Hint");
    await phone.click(".options button");
  }
  await phone.see(".ending", "You win!");
  await phone.see(".bar");
  assert.equal(await phone.count(".bar"), guesses);
  await phone.see(".review li:last-child", /1 secret left.*Skill 0\.00.*the best guess/);
});

test("neither a guess nor giving up can be undone", async () => {
  const [phone, secret] = await play({ tries: 5 });
  await phone.guess(misses(secret)[0]);
  await phone.see(NO_UNDO, "Undo");
  await phone.tap("New game");
  await phone.tap("Undo");
  await phone.see(".turn", "4 guesses left");
  await phone.see(NO_UNDO, "Undo");
  await phone.tap("Give up");
  await phone.see(".over .tiles", secret);
  await phone.see(NO_UNDO, "Undo");
});

test("the secret stays hidden while the reply that ended a match can be taken back", async () => {
  const [phone, secret] = await play({ versus: true });
  await phone.guess(misses(secret)[0]);
  const asked = await phone.asked();
  await phone.reply([3, 0]);
  await phone.see(".ending", "The computer wins. It found your secret in 1 guess.");
  await assertHidden(phone, secret);
  await phone.visit();
  await phone.tap("Undo");
  assert.equal(await phone.asked(), asked);
  await phone.reply([3, 0]);
  await phone.tap("Show the secret");
  await phone.see(".over .tiles", secret);
  await phone.see(NO_UNDO, "Undo");
  assert.equal(await phone.count(".editable"), 0);
});

test("after a slip is mended, the computer makes up the turns that it lost", async () => {
  const [phone, secret] = await play({ versus: true });
  const guesses = misses(secret);
  await phone.guess(guesses.pop());
  const first = await phone.asked();
  const mine = first.slice(1) + first[0];
  await phone.reply([0, 0]);
  while (!(await phone.count(".conflict"))) {
    await phone.guess(guesses.pop());
    await phone.replyFor(mine);
  }
  const turns = await phone.count(COMPUTERS);
  await phone.click(`${COMPUTERS} button`);
  await phone.reply(score(first, mine));
  await phone.submit();
  assert.ok(turns > 1);
  assert.equal(await phone.count(COMPUTERS), 1);
  while (!(await phone.count(".confirm"))) {
    if (await phone.count(".keypad")) await phone.guess(guesses.pop());
    await phone.replyFor(mine);
  }
  await phone.see(".ending", /The computer wins.*in [23] guesses/);
});

test("with the player's secret, a match needs no replies", async () => {
  const [phone, secret] = await play({ versus: true });
  await phone.tap("Let the page reply for me");
  await phone.see("dialog", "The computer does not look at it");
  await phone.page.getByLabel("Your secret").fill("779");
  await phone.tap("Save");
  await phone.see(".problem", "repeats the digit 7");
  await phone.page.getByLabel("Your secret").fill("729");
  await phone.submit();
  for (const guesses = misses(secret); !(await phone.count(".over")); await phone.visit()) {
    await phone.guess(guesses.pop());
    await phone.see(".keypad, .over");
  }
  await phone.see(".ending", "The computer wins");
  const { clues } = JSON.parse(await phone.stored()).game.computer.position;
  for (const [guess, reply] of clues.map((clue) => clue.split("="))) {
    assert.equal(reply, `${score(guess, "729").join("S")}B`);
  }
  assert.equal(clues.at(-1), "729=3S0B");
});

test("while the computer thinks, no reply is asked for", async () => {
  const [phone] = await play({ versus: true });
  await phone.setRules(6, "0-9");
  await phone.guess("012345");
  await phone.see(".turn .thinking");
  assert.deepEqual(await phone.texts(".turn legend"), ["Thinking…"]);
});

test("there is no giving up once the secret is found", async () => {
  const [phone, secret] = await play({ versus: true });
  await phone.guess(secret);
  await phone.see(".summary", "You found it!");
  assert.ok(!(await phone.texts("button")).includes("Give up"));
});

test("a grade gives no hint away, and goes when its guess is changed", async () => {
  const [phone, secret] = await play();
  await phone.guess(secret.slice(1) + secret[0]);
  await phone.guess(secret[2] + secret.slice(0, 2));
  await phone.page.keyboard.type(secret[1] + secret[0] + secret[2]);
  await phone.tap("Grade");
  await phone.see(".grade", /could be better.*1\.0+ guesses/);
  await assertHidden(phone, secret);
  assert.equal(await phone.count(".advice"), 0);
  await phone.tap("Erase");
  assert.deepEqual(await phone.texts(".grade"), [""]);
});

test("a repeated guess gets a warning, and the review does not call it the best", async () => {
  const [phone, secret] = await play({ tries: 10 });
  const [miss] = misses(secret);
  await phone.guess(miss);
  await phone.guess(miss);
  await phone.see(".problem", "You have tried that");
  assert.equal(await phone.count(CLUES), 1);
  await phone.tap("Guess");
  await phone.guess(secret);
  await phone.see(".review li:nth-child(2)", /Skill −1\.00.*Luck.*in time.*best on average/);
});

test("notes are saved, follow the keyboard, and end with their game", async () => {
  const [phone] = await play();
  await phone.tap("Notes");
  await phone.click('.keypad [data-digit="1"]');
  await phone.page.keyboard.type("22");
  await phone.see(".keypad .in", "2");
  await phone.visit();
  for (const name of ["1 marked out", "2 marked in"])
    await phone.page.getByRole("button", { name }).waitFor();
  await phone.tap("Notes");
  await phone.tap("New game");
  await phone.click('.keypad [data-digit="3"]');
  assert.deepEqual(await phone.texts(".turn .tiles b"), ["3", "", ""]);
  assert.equal(await phone.count(".mark"), 0);
});
