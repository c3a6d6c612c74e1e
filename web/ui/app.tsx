// The whole page.

import type { View } from "core/core.js";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { History, Review, Secrets } from "./cards";
import type { Props } from "./dialog";
import { ClueDialog, RulesDialog, SecretDialog, WhyDialog } from "./forms";
import { beforeChange } from "./guard";
import { Button, type Drawing, spell } from "./parts";
import { PasteDialog } from "./paste";
import { act, overwrite, page, switchLanguage, t } from "./session";
import { Turn } from "./turn";

type Dialog = (props: Props) => Drawing;

export function App(): Drawing {
  const { view, unreadable, trouble } = page;
  // A dialog goes on showing the game that it was opened for.
  const [{ Open, opened }, setDialog] = useState<{ Open?: Dialog; opened?: View }>({});
  const open = (Open?: Dialog) => {
    beforeChange();
    setDialog({ Open, opened: page.view });
  };
  const other = page.language === "en" ? "ko" : "en";
  // The first view follows no tap, so it needs no guard.
  const step = view && ("guess" in view.step ? view.step.guess : view.step.kind);
  useMemo(() => page.moves > 0 && beforeChange(), [page.moves, view?.text, step]);
  return (
    <div>
      <header class="top">
        <h1>
          numball <small>{t.subtitle}</small>
        </h1>
        {view && (
          <nav class="tabs">
            {(["assist", "play"] as const).map((screen) => (
              <Button aria-pressed={view.screen === screen} onClick={() => act({ show: screen })}>
                {t[screen]}
              </Button>
            ))}
          </nav>
        )}
        <Button class="quiet" lang={other} onClick={() => switchLanguage(other)}>
          {t.other_language}
        </Button>
        {view && (
          <Button class="quiet rules" onClick={() => open(RulesDialog)}>
            <span class="spoken">{t.rules} </span>
            <span>
              {view.rules.brief}
              {view.computer && ` · ${t.in_match}`}
            </span>
          </Button>
        )}
      </header>
      <main class={view?.rules.pegs ? "pegs" : ""} aria-busy={page.isStale}>
        <div role="alert" class="notices">
          {trouble && <p class="notice">{t[trouble]}</p>}
          {page.isStorageDenied && <p class="notice">{t.denied}</p>}
          {unreadable && (
            <p class="notice">
              {t[unreadable]}
              <Button onClick={overwrite}>{t.overwrite}</Button>
            </p>
          )}
        </div>
        {view && <Screen view={view} open={open} />}
      </main>
      {Open && opened && <Open view={opened} onClose={() => open()} />}
      <p class="spoken" role="status">
        {view && announcement(view)}
      </p>
    </div>
  );
}

/** The turn comes first and keeps its place. On a wide screen the rest is beside it. */
function Screen({ view, open }: { view: View; open: (dialog: Dialog) => void }): Drawing {
  const { screen, step, rules } = view;
  const isInProgress = view.clues.length > 0 && step.kind !== "over";
  useLayoutEffect(() => {
    document.onpaste = ({ clipboardData }) => {
      if (screen !== "assist" || document.querySelector("dialog")) return;
      const pasted = clipboardData?.getData("text");
      open((props) => <PasteDialog {...props} pasted={pasted} />);
      return false;
    };
  });
  // A move that was made further down brings the turn back into view.
  useLayoutEffect(() => {
    const turn = document.querySelector(".turn");
    if (turn && turn.getBoundingClientRect().top < 0) turn.scrollIntoView();
  }, [page.moves]);

  const hasReview = step.kind === "over" && screen === "play" && view.clues.length > 0;
  const edit = (index: number) => open((props) => <ClueDialog {...props} index={index} />);
  const why = () => open(WhyDialog);
  return (
    <>
      <div class="column">
        <Turn view={view} onWhy={why} />
        {page.note && <p class="notice">{page.note}</p>}
      </div>
      <div class="column">
        {screen === "play" && !isInProgress && (
          <div class="tabs">
            {[false, true].map((versus) => (
              <Button
                aria-pressed={versus === rules.setup.versus}
                onClick={() => act({ rules: { ...rules.setup, versus } })}
              >
                {versus ? t.versus : t.alone}
              </Button>
            ))}
          </div>
        )}
        {view.computer && view.clues.length === 0 && !view.mine && (
          <Button onClick={() => open(SecretDialog)}>{t.give_secret}</Button>
        )}
        {hasReview && <Review view={view} />}
        {(!hasReview || view.computer) && (
          <History view={view} onEdit={edit}>
            {screen === "assist" && (
              <Button class="quiet" onClick={() => open(PasteDialog)}>
                {t.as_text}
              </Button>
            )}
            {isInProgress && view.can_give_up && (
              <Button class="quiet" onClick={() => act("give_up")}>
                {t.give_up}
              </Button>
            )}
            {step.kind !== "over" && (
              <Button class="quiet" onClick={() => act("new_game")}>
                {t.new_game}
              </Button>
            )}
          </History>
        )}
        {view.facts && <Secrets view={view} facts={view.facts} onWhy={why} />}
      </div>
    </>
  );
}

/** What a screen reader says after a move. */
function announcement({ step, screen, facts, advice, conflict }: View): string {
  const asker = screen === "assist" ? t.next_guess : t.computer_guess;
  const said = new Set([
    ...page.events,
    facts?.left,
    step.kind === "reply" && `${asker}: ${spell(step.guess)}`,
    step.kind === "guess" && advice && `${t.hint}: ${spell(advice.guess)}`,
    "ending" in step && step.ending,
    conflict && t.contradiction,
  ]);
  return [...said].filter(Boolean).join("\n");
}
