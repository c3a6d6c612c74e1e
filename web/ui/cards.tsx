// The cards that tell of the game so far.

import type { Facts, Row, View } from "core/core.js";
import type { ComponentChildren } from "preact";
import { Button, Card, Clue, Code, type Drawing, Legend, Thinking } from "./parts";
import { act, t } from "./session";

export function History(props: {
  view: View;
  onEdit: (index: number) => void;
  children: ComponentChildren;
}): Drawing {
  const { view, onEdit, children } = props;
  const { clues, computer, conflict, mine } = view;
  const isAssist = view.screen === "assist";
  // In a game the newest clue comes first, where it is seen without scrolling.
  const list = (rows: Row[], canEdit: boolean) => (
    <ol class={isAssist ? "" : "newest-first"}>
      {rows.map((row, index) => {
        const isSuspect = canEdit && conflict?.suspects.includes(index);
        const clue = <Clue number={index + 1} row={row} />;
        return canEdit ? (
          <li>
            <Button
              class={`clue editable ${isSuspect ? "suspect" : ""}`}
              title={t.change_clue}
              onClick={() => onEdit(index)}
            >
              {clue}
              {isSuspect && <small>{t.suspect}</small>}
            </Button>
          </li>
        ) : (
          <li class="clue">{clue}</li>
        );
      })}
    </ol>
  );
  return (
    <Card class="history" title={t.clues} aside={children}>
      {mine && (
        <p class="mine">
          {t.your_secret} <Code code={mine} />
        </p>
      )}
      {clues.length === 0 ? (
        <>
          {isAssist && <p>{t.no_clues}</p>}
          {computer && <p>{mine ? t.not_looked_at : t.keep_secret}</p>}
          {!isAssist && <Legend view={view} />}
        </>
      ) : computer ? (
        <div class="match" style={{ "--length": view.rules.setup.length }}>
          <div>
            <h3>{t.you}</h3>
            {list(clues, false)}
          </div>
          <div>
            <h3>{t.computer}</h3>
            {list(computer, view.can_change)}
          </div>
        </div>
      ) : (
        list(clues, isAssist)
      )}
    </Card>
  );
}

export function Secrets(props: { view: View; facts: Facts; onWhy: () => void }): Drawing {
  const { view, facts, onWhy } = props;
  const digits = (label: string, kind: string, digits: string[]) =>
    digits.length > 0 && (
      <p class={`digits ${kind}`}>
        <span>{label}</span>
        {digits.map((digit) => (
          <code data-digit={digit}>{digit}</code>
        ))}
      </p>
    );
  const { advice } = view;
  return (
    <Card class="advice" title={facts.left} aside={view.pending && <Thinking />}>
      {facts.secrets.length > 0 && (
        <ul class="secrets">
          {facts.secrets.map((secret) => (
            <li>
              <Code code={secret} />
            </li>
          ))}
        </ul>
      )}
      {digits(t.present, "present", facts.present)}
      {digits(t.absent, "absent", facts.absent)}
      {advice && (
        <>
          <h3>{t.best_guesses}</h3>
          <div class="options">
            {advice.options.map(([guess, figures]) => (
              <Button key={guess} onClick={() => act({ choose: guess })}>
                <Code code={guess} /> <small>{figures.join(" · ")}</small>
              </Button>
            ))}
          </div>
          <p class="small">{advice.standing}</p>
          {view.screen === "play" && <Button onClick={onWhy}>{t.why_title}</Button>}
        </>
      )}
    </Card>
  );
}

export function Review({ view }: { view: View }): Drawing {
  const figure = (label: string, saved: number, decimals = 2) => {
    const size = Math.abs(saved).toFixed(decimals);
    const [sign, kind] = +size === 0 ? ["", ""] : saved > 0 ? ["+", "gain"] : ["−", "loss"];
    return (
      <span>
        {label} <b class={kind}>{sign + size}</b>
      </span>
    );
  };
  return (
    <Card class="review" title={t.review} aside={view.pending && <Thinking />}>
      <ol>
        {view.review.map((grade, index) => (
          <li>
            <div class="clue">
              <Clue number={index + 1} row={grade.clue} />
              <small>{grade.left}</small>
            </div>
            <div class="bar" style={{ "--share": grade.bar }} />
            <p class="figures">
              {/* A guess that is a little worse than the best must not seem to cost nothing. */}
              {figure(t.skill, grade.skill, grade.skill < 0 && grade.skill > -0.005 ? 4 : 2)}
              {figure(t.luck, grade.luck)}
              <span>{grade.remarks.join(" · ")}</span>
            </p>
          </li>
        ))}
      </ol>
      {view.verdict.map((sentence) => (
        <p>{sentence}</p>
      ))}
      <p class="small">{t.review_help}</p>
    </Card>
  );
}
