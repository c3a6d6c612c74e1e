// The card at the top, which shows what the game waits for.

import type { ConflictView, View } from "core/core.js";
import { Keypad, useKeys } from "./keypad";
import {
  Button,
  Card,
  Clue,
  Code,
  type Drawing,
  Replies,
  Score,
  Thinking,
  Tiles,
  Undo,
} from "./parts";
import { act, t } from "./session";

export function Turn({ view, onWhy }: { view: View; onWhy: () => void }): Drawing {
  const { step } = view;
  const isAssist = view.screen === "assist";
  const canGuess = step.kind === "guess" || (isAssist && ["think", "reply"].includes(step.kind));
  const keys = useKeys(view, canGuess);
  const tries = view.tries_left && <span class="badge">{view.tries_left}</span>;

  if (step.kind === "guess" || (canGuess && keys.draft !== undefined)) {
    return (
      <Card class="turn" title={isAssist ? t.your_guess : t.your_turn} aside={tries}>
        <Keypad view={view} keys={keys} />
      </Card>
    );
  }
  if (step.kind === "over") {
    return (
      <Card class="turn over" title={t.result}>
        <p class="ending">{step.ending}</p>
        {!isAssist && <p class="summary">{t.computers_secret}</p>}
        {step.secret && <Tiles code={step.secret} />}
        <div class="buttons">
          <Undo view={view} />
          <Button class="primary" onClick={() => act("new_game")}>
            {t.new_game}
          </Button>
        </div>
      </Card>
    );
  }
  if (step.kind === "confirm") {
    return (
      <Card class="turn confirm" title={t.result}>
        <p class="ending">{step.ending}</p>
        <p>{t.still_hidden}</p>
        <div class="buttons">
          <Undo view={view} />
          <Button class="primary" onClick={() => act("confirm")}>
            {t.confirm}
          </Button>
        </div>
      </Card>
    );
  }
  if (step.kind === "mend") {
    return (
      <Card class="turn conflict" title={t.contradiction} aside={view.pending && <Thinking />}>
        <Undo view={view} />
        {view.conflict && <Corrections view={view} conflict={view.conflict} />}
      </Card>
    );
  }
  const asked = step.kind === "reply" ? step : undefined;
  const request = isAssist ? t.which_reply : t.your_reply;
  const figures = [view.facts?.left, view.tries_left, view.worth?.text];
  return (
    <Card
      class="turn"
      title={isAssist ? t.next_guess : t.computer_guess}
      aside={isAssist || !asked ? <Standing view={view} /> : tries}
    >
      <Tiles code={asked?.guess ?? ""} length={view.rules.setup.length} />
      <p class="summary">{isAssist ? figures.filter(Boolean).join(" · ") : <Last view={view} />}</p>
      {!view.mine && (
        <fieldset disabled={!asked}>
          <legend>{asked ? request : t.thinking}</legend>
          <Replies view={view} possible={asked?.possible} onPick={(reply) => act({ reply })} />
        </fieldset>
      )}
      <div class="buttons">
        {isAssist && <Button onClick={() => keys.press("")}>{t.own_guess}</Button>}
        {isAssist && <Button onClick={onWhy}>{t.why}</Button>}
        <Undo view={view} />
      </div>
    </Card>
  );
}

/** In a match, what the person's own last guess got. */
function Last({ view }: { view: View }): Drawing {
  const last = view.clues.at(-1);
  if (!last) return null;
  if (last.reply.strikes === last.guess.length) return <b class="gain">{t.you_found}</b>;
  return (
    <>
      {t.you} <Code code={last.guess} /> <Score reply={last.reply} />
    </>
  );
}

/** Whether the guess on show is as good as the advice, and whether that is proven. */
function Standing({ view: { step, advice, worth, pending } }: { view: View }): Drawing {
  if (!advice || !worth || step.kind !== "reply") return pending ? <Thinking /> : null;
  if (!worth.is_best) {
    return (
      <Button class="quiet" onClick={() => act({ choose: advice.guess })}>
        {t.advised} <Code code={advice.guess} />
      </Button>
    );
  }
  if (advice.proven) return <span class="badge proven">{t.proven}</span>;
  return <span class={pending ? "badge thinking" : "badge"}>{t.unproven}</span>;
}

function Corrections({ view, conflict }: { view: View; conflict: ConflictView }): Drawing {
  const rows = view.computer ?? view.clues;
  const suspects = rows.map(
    (row, index) =>
      conflict.suspects.includes(index) && (
        <li class="clue suspect">
          <Clue number={index + 1} row={row} />
        </li>
      ),
  );
  return (
    <>
      <p>{conflict.headline}</p>
      <ul>{suspects}</ul>
      {conflict.cause && <p>{conflict.cause}</p>}
      <p>{conflict.remedy}</p>
      {conflict.corrections.map(([index, replies]) => {
        const row = rows[index];
        return (
          row && (
            <section class="corrections">
              <h3>
                {t.clue} {index + 1}: <Code code={row.guess} /> <Score reply={row.reply} />{" "}
                {t.could_be}
              </h3>
              {replies.map(([reply, left]) => (
                <Button
                  onClick={() => act({ change: { index, guess: row.guess, reply: reply.value } })}
                >
                  <Score reply={reply} />
                  <small>{left}</small>
                </Button>
              ))}
            </section>
          )
        );
      })}
    </>
  );
}
