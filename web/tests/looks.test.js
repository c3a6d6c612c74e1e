// Every state of the page, checked for accessibility and saved to target/web/screens to look at.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { FILE, PHONE } from "./browser.js";
import { open } from "./phone.js";

/** Runs in the page. */
async function findFaults(mustFit) {
  const faults = (await axe.run()).violations.map((it) => `${it.id}: ${it.nodes[0].html}`);
  for (const control of document.querySelectorAll("button, input, textarea")) {
    const { width, height } = (control.closest(".choice") ?? control).getBoundingClientRect();
    // Seven replies in a row have to be narrower on the smallest phones.
    if (height < 44 || width < (control.closest(".replies") ? 38 : 44))
      faults.push(`small: ${control.outerHTML}`);
  }
  for (const box of document.querySelectorAll("html, dialog, .card, .content, button")) {
    if (box.scrollWidth > box.clientWidth) faults.push(`too wide: ${box.textContent.slice(0, 40)}`);
  }
  const save = document.querySelector("dialog .buttons")?.getBoundingClientRect();
  if (save?.bottom > innerHeight) faults.push("the dialog's buttons are off the screen");
  for (const pegs of document.querySelectorAll(".pegs .clue .marks")) {
    const guess = pegs.closest(".clue").querySelector("code").getBoundingClientRect();
    if (mustFit && pegs.getBoundingClientRect().left < guess.right) faults.push("pegs wrap");
  }
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const text of document.querySelectorAll("h2, .summary, .legend, .badge, .replies button")) {
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    if (size < 0.65 * rem) faults.push(`does not grow: ${text.textContent}`);
  }
  const bottom = document.querySelector(".turn:not(.conflict)")?.getBoundingClientRect().bottom;
  const isFolded = bottom + scrollY > innerHeight && !document.querySelector(".notices p");
  return mustFit && isFolded ? [...faults, `the turn ends at ${bottom + scrollY}`] : faults;
}

const SMALL = { width: 320, height: 568 };

for (const [name, locale, viewport, textSize = "100%"] of [
  ["en-small", "en-US", SMALL, "200%"],
  ["ko-small", "ko-KR", SMALL, "200%"],
  ["narrow", "en-US", SMALL],
  ["en", "en-US", PHONE],
  ["ko", "ko-KR", PHONE],
  ["desktop", "en-US", { width: 1100, height: 760 }],
]) {
  test(`every state is accessible, light and dark: ${name}`, async () => {
    const phone = await open({ locale, viewport, stored: "damaged" });
    const { page } = phone;
    await page.evaluate(axe.source);
    await page.addStyleTag({ content: `html { font-size: ${textSize} }` });
    const faults = [];
    const look = async (state, selector) => {
      await phone.see(selector);
      await page.mouse.move(0, 0);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        const path = fileURLToPath(new URL(`screens/${name}-${colorScheme}-${state}.png`, FILE));
        await page.screenshot({ path, fullPage: !selector.startsWith("dialog") });
        faults.push(
          ...(await page.evaluate(findFaults, viewport !== SMALL)).map((it) => `${state}: ${it}`),
        );
      }
    };
    const usePreset = async (number) => {
      await phone.click(".top .rules");
      await phone.click(`.choice:nth-child(${number})`);
      await phone.submit();
    };
    const newGame = () => phone.click(".over .primary, .history header button:last-child");

    await look("damaged", ".proven");
    await phone.click(".notice button");
    await look("start", ".proven");
    await phone.click(".turn .buttons button");
    await phone.guess("11");
    await look("keypad", ".problem:not(:empty)");
    await phone.click(".turn .buttons button");
    await phone.paste("0123=0S2B 1245=2S0B 1467=2S0B");
    await look("advice", ".options button:nth-child(3)");
    await phone.click(".turn .buttons button:nth-child(2)");
    await look("why", "dialog table");
    await phone.cancel();
    await phone.click(".history li button");
    await look("change", "dialog");
    await phone.cancel();
    await phone.click(".history header button");
    await look("copy", "dialog");
    await phone.cancel();
    await phone.preview(
      "한 판 더 ㄱㄱ\n[민] 1467\n[준] 2스\n[민] 1268\n[준] 3스\n[민] 1123 1스\n[민] 1269",
    );
    await look("paste", "dialog .passed li");
    await phone.cancel();
    await phone.paste("1269=4S0B");
    await look("found", ".over");
    await phone.paste("0123=0S2B 1245=2S0B 6789=0S3B");
    await look("conflict", ".corrections button");

    await usePreset(3);
    await phone.paste("0011=1S1B 0123=0S2B");
    await look("mastermind", ".options button:nth-child(3)");
    await phone.click("nav button:last-child");
    await phone.click("main .tabs button:last-child");
    await phone.click("main .tabs + button");
    await phone.page.locator("dialog input").fill("1032");
    await look("secret", "dialog");
    await phone.submit();
    for (const guess of ["0123", "0011"]) await phone.guess(guess);
    await phone.see(".keypad");
    await phone.click(".turn .buttons + .buttons button");
    for (const digit of "455") await phone.click(`.keypad [data-digit="${digit}"]`);
    await look("colours", ".mark");
    await newGame();
    await phone.click("nav button");
    await usePreset(4);
    await phone.paste("01234=1S4B 12340=0S5B");
    await look("five-of-eight", ".turn .replies button:enabled");
    await phone.click("nav button:last-child");
    await phone.guess("01234");
    await look("five-in-a-match", ".turn .thinking");
    await newGame();
    await phone.click("nav button");

    await usePreset(1);
    await phone.fillRules(6, "0-9", 99);
    await phone.click("dialog .primary");
    await look("rules", "dialog .problem:not(:empty)");
    await phone.cancel();
    await phone.setRules(6, "0-9", 9);
    await look("thinking", ".thinking");
    await phone.setRules(4, "0-9", 9);

    await phone.click("nav button:last-child");
    await look("play", ".keypad");
    for (const guess of ["0123", "4567"]) {
      await phone.guess(guess);
      await phone.replyFor("1269");
    }
    await phone.click(".turn .buttons + .buttons button:nth-child(2)");
    await look("hint", ".options button");
    await phone.click(".turn .buttons + .buttons button:nth-child(2)");
    await page.keyboard.type("8901");
    await phone.click(".turn .buttons + .buttons button:nth-child(2)");
    await look("grade", ".grade:text('0.')");
    await phone.guess("");
    await look("match", ".turn .replies button:enabled");
    await phone.reply([4, 0]);
    await look("confirm", ".confirm");
    await phone.click(".turn .primary");
    await look("review", ".bar");
    assert.deepEqual(faults, []);
  });
}
