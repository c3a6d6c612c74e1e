// The face of problem 451808's judge. driver.js requires this.

const { inspect } = require("node:util");

exports.ENTRY = "solution";

/**
 * Plays one case, and gives the answer.
 * @param {Function} entry
 * @param {{limit: number, ask(guess: number[]): number[], leave(words: string): never}} driver
 * @returns {string}
 */
exports.play = (entry, { limit, ask, leave }) => {
  /** @type {(value: unknown, role: string) => string} */
  const digits = (value, role) => {
    if (typeof value === "number") return String(value);
    const type = Array.isArray(value) ? "array" : typeof value;
    return leave(`${role}-type ${type} ${inspect(value)}`);
  };
  /** @param {unknown} number */
  const submit = (number) => {
    if (!/^[1-9]\d{3}$/.test(digits(number, "guess"))) leave(`invalid ${number}`);
    const [strikes, balls] = ask([...String(number)].map(Number));
    return `${strikes}S ${balls}B`;
  };
  return digits(entry(limit, submit), "answer");
};
