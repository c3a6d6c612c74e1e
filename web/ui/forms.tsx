// The dialogs for the rules, a clue, a secret, and the reasons for a guess.

import type { Setup, View } from "core/core.js";
import { useState } from "preact/hooks";
import { type Choice, Dialog, type Props } from "./dialog";
import { Code, type Drawing, Replies, Score, Thinking } from "./parts";
import { page, t } from "./session";

const PLAIN = { repeats: false, leading_zero: true, any_guess: false, each_digit: false };
const PRESETS = [
  ["four_digits", { ...PLAIN, length: "4", digits: "0-9" }],
  ["three_digits", { ...PLAIN, length: "3", digits: "1-9" }],
  ["mastermind", { ...PLAIN, length: "4", digits: "0-5", repeats: true }],
  ["super_mastermind", { ...PLAIN, length: "5", digits: "0-7", repeats: true }],
] as const;

export function RulesDialog({ view, onClose }: Props): Drawing {
  const old = view.rules.setup;
  // The numbers stay as they are typed, and the core says what is wrong with them.
  const [form, setForm] = useState({
    ...old,
    length: `${old.length}`,
    tries: `${old.tries ?? ""}`,
  });
  const change = (part: Partial<typeof form>) => setForm((form) => ({ ...form, ...part }));
  const number = (text: string) => (/^\d{1,4}$/.test(text.trim()) ? +text : 0);
  const tries = form.tries.trim() ? number(form.tries) : null;
  const setup: Setup = { ...form, length: number(form.length), tries };
  const choice = (name: string, label: string, checked: boolean, part: Partial<typeof form>) => (
    <label class="choice">
      <input
        type={name ? "radio" : "checkbox"}
        name={name}
        checked={checked}
        onChange={() => change(part)}
      />
      {label}
    </label>
  );
  const presets = PRESETS.map(([name, rules]) => {
    const isChosen = JSON.stringify({ ...form, ...rules }) === JSON.stringify(form);
    return choice("preset", t[name], isChosen, rules);
  });
  return (
    <Dialog title={t.rules} choices={[[t.save, { rules: setup }]]} onClose={onClose}>
      <fieldset aria-label={t.rules}>{presets}</fieldset>
      <div class="fields">
        {(["length", "digits", "tries"] as const).map((field) => (
          <label>
            {t[field]}
            <input
              inputMode={field === "digits" ? "text" : "numeric"}
              autocapitalize="off"
              aria-describedby={field === "digits" ? "digits-help" : undefined}
              placeholder={field === "tries" ? t.unlimited : undefined}
              value={form[field]}
              onInput={(event) => change({ [field]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <p id="digits-help" class="small">
        {t.digits_help}
      </p>
      <div>
        {(["repeats", "leading_zero", "any_guess", "each_digit"] as const).map((rule) =>
          choice("", t[rule], form[rule], { [rule]: !form[rule] }),
        )}
      </div>
      {view.clues.length > 0 && (
        <p class="small">{view.screen === "play" ? t.starts_play : t.starts_game}</p>
      )}
    </Dialog>
  );
}

export function WhyDialog({ view, onClose }: Props): Drawing {
  // It saves nothing, so it follows the search as that goes on.
  const { why, pending, rules } = page.view ?? view;
  return (
    <Dialog title={t.why_title} pegs={rules.pegs} onClose={onClose}>
      {why ? <p class="lines">{why.text}</p> : pending && <Thinking />}
      {why && (
        <table>
          <caption>
            {t.replies_to} <Code code={why.guess} />
          </caption>
          <tr>
            {[t.reply, ...why.columns].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
          {why.replies.map(([reply, figures]) => (
            <tr>
              <td>
                <Score reply={reply} />
              </td>
              {figures.map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          ))}
        </table>
      )}
    </Dialog>
  );
}

export function ClueDialog({ view, index, onClose }: Props & { index: number }): Drawing {
  const row = (view.computer ?? view.clues)[index];
  const [guess, setGuess] = useState(row?.guess ?? "");
  const [reply, setReply] = useState(row?.reply.value ?? "");
  const isOwn = view.screen === "assist";
  const choices: Choice[] = [[t.save, { change: { index, guess, reply } }]];
  if (isOwn) choices.push([t.remove, { remove: index }]);
  return (
    <Dialog title={t.change_clue} pegs={view.rules.pegs} choices={choices} onClose={onClose}>
      <Replies view={view} chosen={reply} onPick={setReply} />
      <CodeField view={view} label={t.guess} code={guess} onInput={isOwn ? setGuess : undefined} />
      {!isOwn && <p class="small">{t.makes_up}</p>}
    </Dialog>
  );
}

export function SecretDialog({ view, onClose }: Props): Drawing {
  const [mine, setMine] = useState("");
  return (
    <Dialog title={t.give_secret} choices={[[t.save, { mine }]]} onClose={onClose}>
      <p>{t.not_looked_at}</p>
      <CodeField view={view} label={t.your_secret} code={mine} onInput={setMine} />
      {view.rules.pegs && (
        <p class="pegs">
          <Code code={view.keys.map(([key]) => key).join("")} />
        </p>
      )}
    </Dialog>
  );
}

function CodeField(props: {
  view: View;
  label: string;
  code: string;
  /** Without it the code cannot be changed. */
  onInput?: (code: string) => void;
}): Drawing {
  const isDecimal = props.view.keys.every(([key]) => key <= "9");
  return (
    <label>
      {props.label}
      <input
        class="code"
        inputMode={isDecimal ? "numeric" : "text"}
        autocomplete="off"
        readOnly={!props.onInput}
        value={props.code}
        onInput={(event) => props.onInput?.(event.currentTarget.value)}
      />
    </label>
  );
}
