// Stands in for the contest's judge. See session.rs for the settings and the lines, and script.rs
// for the arguments.

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { Writable } = require("node:stream");
const vm = require("node:vm");
// @ts-expect-error: The contest's adapter is put beside this file.
const adapter = require("./numball-adapter.cjs");

const [file = "", original = "", , task] = process.argv.slice(2);
const source = fs.readFileSync(file, "utf8");
const exit = process.exit;

/** @type {(name: string) => number} */
const setting = (name) => Number(process.env[`NUMBALL_${name}`]);

/** @type {(line: string) => void} */
const send = (line) =>
  void fs.writeSync(2, `\n@numball ${line.replace(/\s+/g, " ").slice(0, 500)}\n`);

/** @type {(words: string) => never} */
function leave(words) {
  send(words);
  return exit(1);
}

/**
 * The submission as a function, so that each call makes its globals anew.
 * @type {(text: string) => () => Function}
 */
function compile(text) {
  const run = vm.compileFunction(text, ["require", "module", "exports"], { filename: file });
  return () => run(createRequire(original), { exports: {} }, {});
}

function check() {
  send("ready");
  try {
    compile(source);
  } catch (error) {
    fs.writeSync(2, String(/** @type {Error} */ (error).stack).split("\n    at ")[0] ?? "");
    exit(1);
  }
  let entry;
  try {
    // None of the file runs. A function is there from the start, and a `var` is undefined.
    entry = compile(`return ${adapter.ENTRY};${source}`)();
  } catch (error) {
    // A `const` that is not yet set throws too, with other words.
    if (String(error).includes("is not defined")) return;
  }
  send(`runs-on ${process.execPath}`);
  if (ignoresLimit(entry)) send("ignores-limit");
}

/**
 * Whether the entry is defined once, and its first parameter is never named again.
 * @type {(declared: unknown) => boolean}
 */
function ignoresLimit(declared) {
  // The end of an assigned function is not known, so all that follows it counts.
  const assigned = source.split(new RegExp(`\\b${adapter.ENTRY}\\s*=`)).slice(1);
  const [text = "", ...others] = declared ? [String(declared), ...assigned] : assigned;
  const name = text.match(/^\s*(?:function\s*\w*\s*)?\(\s*(\w+)\s*,/)?.[1];
  const mentions = text.split(/\\n|\W/).filter((word) => word === name);
  return mentions.length === 1 && others.length === 0 && !/arguments|eval\b|\\u/.test(source);
}

/** @type {(error: unknown) => never} */
function report(error) {
  const trace = String(/** @type {Error} */ (error)?.stack ?? "").split("\n");
  const frames = trace.filter((line) => line.includes(file)).slice(0, 8);
  fs.writeSync(2, [error, ...frames].join("\n"));
  const line = frames[0]?.match(/:(\d+):\d+\)?$/)?.[1];
  const kind = String(error).includes("call stack size") ? "stack" : "threw";
  return leave(`${kind} ${line ? `numball-solution.js:${line}` : "-"} ${error}`);
}

/** @type {(log: number) => void} */
function serve(log) {
  const [length, limit, mostCalls] = [setting("LENGTH"), setting("LIMIT"), setting("MOST_CALLS")];
  // The submission prints elsewhere. Node's own streams would write later, and out of order.
  const sink = (isKept = true) =>
    new Writable({
      write(chunk, _encoding, done) {
        if (isKept) fs.writeSync(2, chunk);
        done();
      },
    });
  const [stdout, stderr] = [sink(setting("SHOWS_OUTPUT") > 0), sink()];
  Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
  globalThis.console = new console.Console(stdout, stderr);
  if (!setting("EACH_DIGIT")) leave("driver it knows only each-digit scoring");

  /** @type {(at: number, ints: number[]) => void} */
  const write = (at, ints) =>
    void fs.writeSync(log, new Int32Array(ints), 0, 4 * ints.length, 4 * at);
  const [load, line] = [compile(`${source}\nreturn ${adapter.ENTRY};`), Buffer.alloc(length + 1)];
  const builtIn = new Set(Object.keys(globalThis));
  send("ready");
  while (fs.readSync(0, line) > 0) {
    const secret = [...line.toString().trim()].map((digit) => Number.parseInt(digit, 16));
    let count = 0;
    /** @type {(guess: number[]) => number[]} */
    const ask = (guess) => {
      if (count >= mostCalls) leave("endless");
      write(2 + length * count++, guess);
      write(1, [count]);
      const strikes = guess.filter((digit, place) => digit === secret[place]).length;
      return [strikes, guess.filter((digit) => secret.includes(digit)).length - strikes];
    };
    try {
      write(0, [1]);
      const entry = load();
      write(0, [0]);
      const answer = adapter.play(entry, { limit, ask, leave });
      const { user, system } = process.cpuUsage();
      send(`answer ${user + system} 0 ${answer}`);
    } catch (error) {
      report(error);
    }
    // A variable that was never declared has become a property of the global object.
    for (const name of Object.keys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  }
}

if (task === "check") check();
else serve(fs.openSync(process.env.NUMBALL_LOG ?? "", "r+"));
