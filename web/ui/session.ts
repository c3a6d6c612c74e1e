// The state of the page: what is drawn, what is stored, and what is being thought about.

import type { Action, Answer, Fault, Request, Screen, View } from "core/core.js";
import { type Core, openCores } from "./core";
import { type Language, labels } from "./labels";

export type Refusal = Extract<Fault, object>["refused"];

/** The view of a first visit, which is drawn before the core is loaded. `bundle.ts` fills it in. */
declare const FIRST_VIEWS: Record<Language, View>;

const GAME = "numball.game";
const LANGUAGE = "numball.language";
/** Milliseconds that a view waits for its advice, so that a quick search causes no flicker. */
const GRACE = 120;

export const page: {
  language: Language;
  view?: View;
  /** Whether the view is older than the last tap. */
  isStale: boolean;
  /** Counts the moves, and whatever else makes a half-typed guess pointless. */
  moves: number;
  /** Why the game is not being stored. */
  unsaved?: "damaged" | "too_new" | "denied";
  trouble?: "unsupported" | "failed";
  /** What the last tap led to. */
  events: string[];
  note?: string | null;
} = { language: "en", isStale: true, moves: 0, events: [] };

/** The labels in the page's language. */
export let t = labels("en");

let draw: () => void;
/** One core makes the moves, so that the other can be ended in the middle of a search. */
let mover: Core, thinker: Core;
let stored: string | null;
/** The view of `stored`, which may not be drawn yet. */
let latest: View | undefined;
let jobs: Promise<unknown> = Promise.resolve();
let grace: number | undefined;
/**
 * The state before each thing that the person did in this tab, and the screen that it was done on.
 * New rules change `both` screens, and are undone on both until the other one is used.
 */
let past: { screen: Screen; stored: string; both: boolean }[] = [];
/** What the storage held when this tab last read or wrote it. */
let seen: string | null;
/** Whether the last move was made in this tab. A tab that only follows never writes. */
let isLeader = false;

export function start(onChange: () => void): void {
  draw = onChange;
  const tags = [load(LANGUAGE), ...navigator.languages].map((tag) => tag?.split("-")[0]);
  setLanguage(tags.find((tag) => tag === "en" || tag === "ko") ?? "en");
  if (load(GAME) === null) show(FIRST_VIEWS[page.language]);
  queue(async () => {
    try {
      [mover, thinker] = await openCores();
    } catch {
      page.trouble = "unsupported";
      show(undefined);
      // No later job can run.
      return new Promise(() => {});
    }
    const catchUp = () => queue(async () => load(GAME) !== seen && follow());
    addEventListener("storage", catchUp);
    addEventListener("pageshow", catchUp);
    return follow();
  });
}

/** Does what the person asks, after all that they asked before. Gives the reason if it is refused. */
export function act(action: Action): Promise<Refusal | undefined> {
  return lead(async () => {
    const before = latest;
    const refusal = await move(action);
    if (before && before.stored !== stored && !isOneOf(action, "show", "hint", "try")) {
      protect(before.screen);
      past.push({
        screen: before.screen,
        stored: before.stored,
        both: isOneOf(action, "rules", "paste"),
      });
    }
    return refusal;
  });
}

export function canUndo(view: View): boolean {
  return view.can_take_back || past.some(({ screen }) => screen === view.screen);
}

/** Reverses the last thing that was done on this screen, or else takes back the last reply. */
export function undo(): void {
  lead(() => {
    const screen = latest?.screen ?? "assist";
    const at = past.map((entry) => entry.screen).lastIndexOf(screen);
    const [entry] = at < 0 ? [] : past.splice(at, 1);
    protect(screen);
    return move(entry ? { restore: entry } : "take_back");
  });
}

/** Keeps an undo on the other screen from reaching this one, which has just been used. */
function protect(screen: Screen): void {
  for (const entry of past) entry.both &&= entry.screen === screen;
}

export function switchLanguage(language: Language): void {
  setLanguage(language);
  save(LANGUAGE, language);
  draw();
  queue(() => move(null));
}

/** Gives up a stored game that could not be read. */
export function overwrite(): void {
  page.unsaved = undefined;
  lead(() => move(null));
}

function queue<T>(job: () => Promise<T>): Promise<T> {
  const done = jobs.then(job);
  jobs = done;
  return done;
}

/** Queues a job of the person's. It is dropped if another tab has moved on from what they saw. */
function lead(job: () => Promise<Refusal | undefined>): Promise<Refusal | undefined> {
  page.isStale = true;
  draw();
  return queue(async () => {
    if (load(GAME) !== seen) return follow().then(() => ({ reason: t.overtaken, offer: null }));
    isLeader = true;
    return job();
  });
}

/** Takes up the stored game. */
async function follow(): Promise<undefined> {
  stored = seen = load(GAME);
  [past, isLeader] = [[], false];
  if (latest) page.moves++;
  if (stored === null && page.view && !latest) {
    // The first view is on show, and may have been tapped already.
    const answer = await mover.ask(request(null, 0));
    if (!answer || "Err" in answer) return void fail();
    keep(answer.Ok);
    return void think(1);
  }
  const answer = await ask(null);
  if (answer && "Ok" in answer) {
    if (page.unsaved !== "denied") page.unsaved = undefined;
    return accept(answer.Ok);
  }
  page.unsaved = answer?.Err === "too_new" ? "too_new" : "damaged";
  stored = latest?.stored ?? null;
  await move(null);
}

async function move(action: Action | null): Promise<Refusal | undefined> {
  const answer = await ask(action);
  if (answer && "Ok" in answer) {
    if (action && !isOneOf(action, "hint", "try", "mark")) page.moves++;
    return accept(answer.Ok);
  }
  if (typeof answer?.Err !== "object") return fail();
  // The search that was cancelled for nothing starts again.
  await move(null);
  return answer.Err.refused;
}

function isOneOf(action: Action, ...names: string[]): boolean {
  return names.includes(typeof action === "string" ? action : Object.keys(action).join());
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

function fail(): Refusal {
  page.trouble = "failed";
  show(latest && { ...latest, pending: false });
  return { reason: t.failed, offer: null };
}

async function think(round: number): Promise<void> {
  const answer = await thinker.ask(request(null, round));
  clearTimeout(grace);
  if (!answer || "Err" in answer) return void fail();
  page.note ??= answer.Ok.note;
  keep(answer.Ok);
  show(answer.Ok);
  if (answer.Ok.pending) think(round + 1);
}

function request(action: Action | null, round: number | null): Request {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { stored, language: page.language, seed, action, round };
}

function keep(view: View): void {
  [latest, stored] = [view, view.stored];
  const isUnreadable = page.unsaved === "damaged" || page.unsaved === "too_new";
  if (!isLeader || isUnreadable || stored === seen || load(GAME) !== seen) return;
  page.unsaved = undefined;
  save(GAME, stored);
  seen = load(GAME);
}

function show(view: View | undefined): undefined {
  [page.view, page.isStale] = [view, false];
  draw();
}

function setLanguage(language: Language): void {
  [page.language, t] = [language, labels(language)];
  document.documentElement.lang = language;
  document.title = t.title;
}

function load(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    page.unsaved ??= "denied";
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
