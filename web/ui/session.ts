// The state of the page: what is drawn, what is stored, and what is being thought about.

import type { Action, Answer, Request, View } from "core/core.js";
import tables from "core/labels.json";
import { type Core, openCores } from "./core";

export type Language = keyof typeof tables;

const GAME = "numball.game";
const LANGUAGE = "numball.language";
/** Milliseconds that a view waits for its advice, so that a quick search causes no flicker. */
const GRACE = 120;
/** Clues whose search is short, and runs all the code that a long one does. */
const REHEARSAL = "0123=0S2B 1456=1S1B";

export const page: {
  language: Language;
  view?: View;
  /** Whether the view is older than the last tap. */
  isStale: boolean;
  /** Why the game is not being stored. */
  unsaved?: "damaged" | "too_new" | "denied";
  trouble?: "unsupported" | "failed";
  /** What the last tap led to. */
  events: string[];
  note?: string | null;
} = { language: "en", isStale: true, events: [] };

/** The labels in the page's language. */
export let t = tables.en;

let draw: () => void;
/** One core makes the moves, so that the other can be ended in the middle of a search. */
let mover: Core, thinker: Core;
let stored: string | null;
/** The view of `stored`, which may not be drawn yet. */
let latest: View | undefined;
let moves: Promise<unknown> = Promise.resolve();
let grace: number | undefined;
let isWarm = false;

export async function start(onChange: () => void): Promise<void> {
  draw = onChange;
  const tags = [load(LANGUAGE), ...navigator.languages].map((tag) => tag?.split("-")[0]);
  setLanguage(tags.find((tag) => tag === "en" || tag === "ko") ?? "en");
  try {
    [mover, thinker] = await openCores();
  } catch {
    page.trouble = "unsupported";
    return show(undefined);
  }
  // A move in another tab must not be undone by the next one here.
  addEventListener("storage", ({ key }) => key === GAME && queue(restore));
  queue(restore);
}

/** Makes a move after those before it. Gives the reason if it is refused. */
export function act(action: Action | null): Promise<string | undefined> {
  return queue(() => move(action));
}

export function switchLanguage(language: Language): void {
  setLanguage(language);
  save(LANGUAGE, language);
  if (page.view) act(null);
  else draw();
}

/** Gives up a stored game that could not be read. */
export function overwrite(): void {
  page.unsaved = undefined;
  if (latest) keep(latest);
  act(null);
}

function queue<T>(job: () => Promise<T>): Promise<T> {
  const done = moves.then(job);
  moves = done;
  return done;
}

async function restore(): Promise<void> {
  stored = load(GAME);
  const answer = await ask(null);
  if (answer && "Ok" in answer) {
    page.unsaved = undefined;
    return accept(answer.Ok);
  }
  page.unsaved = answer?.Err === "too_new" ? "too_new" : "damaged";
  stored = latest?.stored ?? null;
  await move(null);
}

async function move(action: Action | null): Promise<string | undefined> {
  const answer = await ask(action);
  if (answer && "Ok" in answer) return accept(answer.Ok);
  if (typeof answer?.Err !== "object") return fail();
  // The search that was cancelled for nothing starts again.
  await move(null);
  return answer.Err.refused;
}

function ask(action: Action | null): Promise<Answer | undefined> {
  thinker.cancel();
  clearTimeout(grace);
  page.isStale = true;
  draw();
  return mover.ask(request(action, null));
}

function accept(view: View): undefined {
  [page.events, page.note, page.trouble] = [view.events, view.note, undefined];
  keep(view);
  if (!view.pending) return show(view);
  grace = window.setTimeout(() => show(view), GRACE);
  think(0);
}

function fail(): string {
  page.trouble = "failed";
  show(latest && { ...latest, pending: false });
  return t.failed;
}

async function think(round: number): Promise<void> {
  const answer = await thinker.ask(request(null, round));
  clearTimeout(grace);
  if (!answer || "Err" in answer) return void fail();
  page.note ??= answer.Ok.note;
  keep(answer.Ok);
  show(answer.Ok);
  if (answer.Ok.pending) think(round + 1);
  else if (!isWarm) warmUp();
}

/** A browser optimises only code that has run, so a search is rehearsed while the person reads. */
function warmUp(): void {
  isWarm = true;
  thinker.ask({ ...request({ paste: REHEARSAL }, 0), stored: null });
}

function request(action: Action | null, round: number | null): Request {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { stored, language: page.language, seed, action, round };
}

function keep(view: View): void {
  [latest, stored] = [view, view.stored];
  if (page.unsaved === "denied") page.unsaved = undefined;
  if (!page.unsaved) save(GAME, stored);
}

function show(view: View | undefined): undefined {
  [page.view, page.isStale] = [view, false];
  draw();
}

function setLanguage(language: Language): void {
  [page.language, t] = [language, tables[language]];
  document.documentElement.lang = language;
  document.title = t.title;
}

function load(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function save(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    page.unsaved ??= "denied";
  }
}
