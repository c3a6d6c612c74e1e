// Entering a guess, by tap or by keyboard, and the notes on its digits.

import type { View } from "core/core.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beforeChange } from "./guard";
import { Button, Code, type Drawing, Score, Tiles, Undo } from "./parts";
import { act, page, t } from "./session";

export interface Keys {
  /** The guess so far, or none if the person has not begun one. */
  draft?: string;
  problem?: string;
  /** Whether a digit is marked in the notes, and not typed. */
  isMarking: boolean;
  setMarking: (isMarking: boolean) => void;
  /** Takes a digit, or a key's name as the keyboard gives it. An empty one begins a guess. */
  press: (key: string) => void;
  grade: () => void;
}

/** The keypad's keys, which the keyboard presses too. */
export function useKeys(view: View, isOn: boolean): Keys {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [isMarking, setMarking] = useState(false);
  // Keys can come faster than they are drawn.
  const typed = useRef(draft);
  const isSending = useRef(false);
  const warnedOf = useRef<string>(undefined);
  const type = (text?: string) => {
    const opensOrCloses = (text === undefined) !== (typed.current === undefined);
    if (opensOrCloses && view.screen === "assist") beforeChange();
    typed.current = text;
    setDraft(text);
  };
  const press = async (key: string): Promise<void> => {
    const guess = typed.current ?? "";
    setProblem(undefined);
    if (key === "Escape") type(undefined);
    else if (key === "Backspace") type(guess.slice(0, -1));
    else if (key !== "Enter" && isMarking) act({ mark: key });
    else if (key !== "Enter") type((guess + key).slice(0, view.rules.setup.length));
    else if (isRepeat(view, guess) && warnedOf.current !== guess) {
      beforeChange();
      warnedOf.current = guess;
      setProblem(t.repeated);
    } else if (guess) {
      setMarking(false);
      type("");
      isSending.current = true;
      const refusal = await act({ guess });
      if (!refusal) return;
      isSending.current = false;
      setProblem(refusal);
      type(typed.current || guess);
    }
  };
  const grade = async () => setProblem(await act({ try: typed.current ?? "" }));
  useLayoutEffect(() => {
    // What was typed since the last guess was sent belongs to the next one.
    if (!(isSending.current && typed.current)) type(undefined);
    isSending.current = false;
    warnedOf.current = undefined;
    setProblem(undefined);
    setMarking(false);
  }, [page.moves]);
  useLayoutEffect(() => {
    document.onkeydown = (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isOn || isShortcut || document.querySelector("dialog")) return;
      const isEdit =
        typed.current !== undefined && ["Escape", "Backspace", "Enter"].includes(event.key);
      const digit = view.keys.find(([key]) => key === event.key.toLowerCase())?.[0];
      const pressesControl = event.key === "Enter" && document.activeElement?.matches("button");
      if (pressesControl || !(isEdit || digit)) return;
      event.preventDefault();
      // Away from any button, so that Enter makes the guess.
      document.querySelector<HTMLElement>(".turn")?.focus();
      press(digit ?? event.key);
    };
  });
  return { draft, problem, isMarking, setMarking, press, grade };
}

function isRepeat({ screen, clues }: View, guess: string): boolean {
  return screen === "play" && clues.some((clue) => clue.guess === guess);
}

export function Keypad({ view, keys }: { view: View; keys: Keys }): Drawing {
  const { draft = "", problem, isMarking, setMarking, press, grade } = keys;
  const { length } = view.rules.setup;
  const hint = view.worth && `${t.hint} ${view.worth.guess} · ${view.worth.text}`;
  const answered = view.mine && view.computer?.at(-1);
  const last = answered && (
    <>
      {t.computer} <Code code={answered.guess} /> <Score reply={answered.reply} />
    </>
  );
  const remark = view.screen === "play" && (isMarking ? t.notes_help : (hint ?? last));
  return (
    <>
      <div aria-live="polite">
        <Tiles code={draft} length={length} />
      </div>
      <p class={problem ? "summary problem" : "summary"} role={problem ? "alert" : undefined}>
        {problem ?? remark}
      </p>
      <div class={isMarking ? "keypad marking" : "keypad"}>
        {view.keys.map(([key, mark]) => (
          <Button
            class={`${mark ?? ""} ${draft.includes(key) ? "used" : ""}`}
            data-digit={key}
            onClick={() => press(key)}
          >
            {key}
            {mark && <span class="mark" role="img" aria-label={t[`marked_${mark}`]} />}
          </Button>
        ))}
      </div>
      <div class="buttons">
        {view.screen === "assist" && <Button onClick={() => press("Escape")}>{t.cancel}</Button>}
        <Button onClick={() => press("Backspace")}>{t.erase}</Button>
        <Button class="primary" onClick={() => press("Enter")}>
          {t.submit}
        </Button>
      </div>
      {view.screen === "play" && (
        <div class="buttons">
          <Button aria-pressed={isMarking} onClick={() => setMarking(!isMarking)}>
            {t.notes}
          </Button>
          {draft.length === length ? (
            <Button onClick={grade}>{t.grade}</Button>
          ) : (
            <Button aria-pressed={!!view.facts} onClick={() => act("hint")}>
              {t.hint}
            </Button>
          )}
          <Undo view={view} />
        </div>
      )}
      <p class="grade" role="status">
        {view.screen === "play" && view.grade?.[0] === draft && (view.grade[1] ?? t.thinking)}
      </p>
    </>
  );
}
