// Small pieces that every screen draws.

import type { ReplyView, Row, View } from "core/core.js";
import type { ComponentChildren, JSX } from "preact";
import { act, t } from "./session";

export type Drawing = JSX.Element | null;

/** Digits apart, so that a screen reader does not take them for one number. */
export function spell(code: string): string {
  return [...code].join(" ");
}

export function Button(props: JSX.IntrinsicElements["button"]): Drawing {
  return <button type="button" {...props} />;
}

/** It is never `disabled`, which would lose the keyboard's focus. */
export function Undo({ view }: { view: View }): Drawing {
  return (
    <Button aria-disabled={!view.can_undo} onClick={() => view.can_undo && act("undo")}>
      {t.undo}
    </Button>
  );
}

export function Card(props: {
  title: string;
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}): Drawing {
  return (
    <section class={`card ${props.class ?? ""}`} tabIndex={-1} aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

/** In Mastermind each digit has a colour, and stays on it for those who cannot tell them apart. */
export function Code({ code }: { code: string }): Drawing {
  return (
    <>
      <span class="spoken">{spell(code)}</span>
      <code aria-hidden="true">
        {[...code].map((digit) => (
          <span data-digit={digit}>{digit}</span>
        ))}
      </code>
    </>
  );
}

/** A code in large digits, with blanks up to `length`. */
export function Tiles({ code, length = code.length }: { code: string; length?: number }): Drawing {
  return (
    <p class="tiles" style={{ "--length": length }}>
      <span class="spoken">{spell(code)}</span>
      {Array.from({ length }, (_, place) => (
        <b aria-hidden="true" class={code[place] ? "" : "blank"} data-digit={code[place]}>
          {code[place]}
        </b>
      ))}
    </p>
  );
}

/** A strike is an S and a disc, and a ball a B and a ring, so neither rests on colour. */
export function Score({ reply: { strikes, balls, pegs, words } }: { reply: ReplyView }): Drawing {
  // Seven marks would not fit on a button.
  const hasMarks = strikes + balls > 0 && strikes + balls < 7;
  const marks = (count: number, kind: string) =>
    Array.from({ length: count }, () => <i class={kind} />);
  return (
    <span class="score">
      <span class="spoken">{words}</span>
      <span aria-hidden="true" class="counts">
        {!pegs && strikes > 0 && <b class="strike">{strikes}S</b>}
        {!pegs && balls > 0 && <b class="ball">{balls}B</b>}
        {strikes + balls === 0 && <b class="nothing">{pegs ? t.no_pegs : t.out}</b>}
      </span>
      {hasMarks && (
        <span class={strikes + balls > 2 ? "marks many" : "marks"}>
          {marks(strikes, "strike")}
          {marks(balls, "ball")}
        </span>
      )}
    </span>
  );
}

export function Clue({ number, row }: { number: number; row: Row }): Drawing {
  return (
    <>
      <span class="number">{number}</span>
      <Code code={row.guess} />
      <Score reply={row.reply} />
    </>
  );
}

/** Every reply in a place of its own: strikes by row and balls by column, where that fits. */
export function Replies(props: {
  view: View;
  /** The others are dimmed, and can still be given. */
  possible?: string[];
  chosen?: string;
  onPick: (reply: string) => void;
}): Drawing {
  const { view, possible, chosen, onPick } = props;
  const { length } = view.rules.setup;
  const isTriangle = length <= 6;
  // The legend fills the triangle's empty corner, if that is large enough, and may run on below it.
  const corner = isTriangle && length >= 4 ? `${length} / 3 / -1 / -1` : undefined;
  const gridTemplateRows = corner && `repeat(${length + 1}, auto) 1fr`;
  return (
    <div
      class="replies"
      style={{ "--columns": isTriangle ? Math.max(length + 1, 4) : 4, gridTemplateRows }}
    >
      {view.replies.map((reply) => {
        const isUnfit = possible && !possible.includes(reply.value);
        return (
          <Button
            key={reply.value}
            class={isUnfit ? "unfit" : ""}
            title={isUnfit ? t.unfit : undefined}
            style={isTriangle ? { gridArea: `${reply.strikes + 1} / ${reply.balls + 1}` } : {}}
            aria-pressed={chosen ? reply.value === chosen : undefined}
            onClick={() => onPick(reply.value)}
          >
            <Score reply={reply} />
          </Button>
        );
      })}
      <Legend view={view} area={corner} />
    </div>
  );
}

export function Legend({ view, area }: { view: View; area?: string }): Drawing {
  const { pegs } = view.rules;
  return (
    <p class="legend" style={{ gridArea: area }}>
      <span class="marks">
        <i class="strike" />
      </span>
      <span>{pegs ? t.black_is : t.strike_is}</span>
      <span class="marks">
        <i class="ball" />
      </span>
      <span>{pegs ? t.white_is : t.ball_is}</span>
    </p>
  );
}

export function Thinking(): Drawing {
  return <span class="badge thinking">{t.thinking}</span>;
}
