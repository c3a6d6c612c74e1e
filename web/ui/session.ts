// The state of the page: what is drawn, what is stored, and what is being thought about.

import type { Action, Answer, Pasted, Preview, Request, View } from "core/core.js";
import { type Core, openCores } from "./core";
import { type Language, labels } from "./labels";

/** Why an action changed nothing. */
type Refusal = string;

/** The view of a first visit, which is drawn before the core is loaded. `bundle.ts` fills it in. */
declare const FIRST_VIEWS: Record<Language, View>;

const GAME = "numball.game";
/** Holds the game while `GAME` holds one that cannot be read. */
const SPARE = "numball.spare";
const LANGUAGE = "numball.language";
/** Milliseconds that a view waits for its advice, so that a quick search causes no flicker. */
const GRACE = 120;

export const page: {
  language: Language;
  view?: View;
  /** Whether the view is older than the last tap. */
  isStale: boolean;
  /** Counts the moves in every tab. A half-typed guess or an open dialog is for one count. */
  moves: number;
  /** What is wrong with the stored game. */
  unreadable?: "damaged" | "too_new";
  isStorageDenied?: boolean;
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
let lastPasted: Pasted;
let grace: number | undefined;
/** What the storage held when this tab last read or wrote it. */
let seen: string;
/** Whether the last move was made in this tab. A tab that only follows never writes. */
let isLeader = false;

export function start(onChange: () => void): void {
  draw = onChange;
  setLanguage(storedLanguage());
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
    addEventListener("storage", catchUp);
    addEventListener("pageshow", catchUp);
    return follow();
  });
}

/**
 * Does what the person asks, after all that they asked before. An action that was meant for the
 * game as it stood after `moves` is refused if the game has moved on.
 */
export function act(action: Action, moves?: number): Promise<Refusal | undefined> {
  return lead(async () => {
    if (moves === undefined || moves === page.moves) return move(action);
    await move(null);
    return t.overtaken;
  });
}

/** What pasting a text would do, or why it cannot be read. It gives nothing for a blank text. */
export function preview(pasted: Pasted): Promise<Preview | Refusal | undefined> {
  lastPasted = pasted;
  return queue(async () => {
    // Text can change faster than it is read, and only the last one matters.
    if (pasted !== lastPasted || !pasted.text.trim()) return;
    const answer = await mover.ask({ ...request(null, null), pasted });
    if (answer && "Ok" in answer) return answer.Ok.preview ?? undefined;
    return typeof answer?.Err === "object" ? answer.Err.refused : t.failed;
  });
}

export function switchLanguage(language: Language): void {
  setLanguage(language);
  save(LANGUAGE, language);
  draw();
  queue(() => move(null));
}

/** Gives up a stored game that could not be read. */
export function overwrite(): void {
  lead(() => {
    page.unreadable = undefined;
    return move(null);
  });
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
    if (storage() !== seen) return follow().then(() => t.overtaken);
    isLeader = true;
    return job();
  });
}

/** Takes up what other tabs have stored. */
function catchUp(): void {
  const language = storedLanguage();
  if (load(LANGUAGE) && language !== page.language) switchLanguage(language);
  queue(async () => storage() !== seen && follow());
}

/** Takes up the stored game. */
async function follow(): Promise<undefined> {
  [seen, stored, isLeader, page.unreadable] = [storage(), load(GAME), false, undefined];
  if (latest) page.moves++;
  if (stored === null && page.view && !latest) {
    // The first view is on show, and may have been tapped already.
    const answer = await mover.ask(request(null, 0));
    if (!answer || "Err" in answer) return void fail();
    keep(answer.Ok);
    return void think(1);
  }
  for (stored of [load(GAME), load(SPARE) ?? latest?.stored ?? null, null]) {
    const answer = await ask(null);
    if (answer && "Ok" in answer) return accept(answer.Ok);
    page.unreadable ??= answer?.Err === "too_new" ? "too_new" : "damaged";
  }
  fail();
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
  return t.failed;
}

async function think(round: number): Promise<void> {
  const answer = await thinker.ask(request(null, round));
  clearTimeout(grace);
  if (!answer || "Err" in answer) return void fail();
  page.events.push(...answer.Ok.events);
  page.note ??= answer.Ok.note;
  keep(answer.Ok);
  show(answer.Ok);
  if (answer.Ok.pending) think(round + 1);
}

function request(action: Action | null, round: number | null): Request {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { stored, language: page.language, seed, action, pasted: null, round };
}

function keep(view: View): void {
  [latest, stored] = [view, view.stored];
  const key = page.unreadable ? SPARE : GAME;
  if (!isLeader || stored === load(key) || storage() !== seen) return;
  if (save(key, stored) && key === GAME) localStorage.removeItem(SPARE);
  seen = storage();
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

function storedLanguage(): Language {
  const tags = [load(LANGUAGE), ...navigator.languages].map((tag) => tag?.split("-")[0]);
  return tags.find((tag) => tag === "en" || tag === "ko") ?? "en";
}

/** The stored games as one text, which changes when either of them does. */
function storage(): string {
  return JSON.stringify([load(GAME), load(SPARE)]);
}

function load(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    page.isStorageDenied = true;
    return null;
  }
}

/** Says whether it could. */
function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    page.isStorageDenied = false;
  } catch {
    page.isStorageDenied = true;
  }
  return !page.isStorageDenied;
}
