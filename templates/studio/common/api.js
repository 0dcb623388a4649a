// Requests to the studio's server. Their addresses are relative, and so carry the token.

import { one } from "../../player/core/dom.js";

/** What the server says of itself: its limits, and each format's options. */
export const facts = JSON.parse(one("#data").textContent ?? "");

/** The server understood, and its message says why it would not or could not. */
export class Refusal extends Error {
  status = 0;
}

/** @param {unknown} error Anything but the server's refusal is thrown on. */
export function reasonOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return error.message;
}

/** Nothing was heard from the server. */
export class Stopped extends Refusal {
  message = "The studio has stopped. Run gridpress studio again, and open the address it prints.";
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body) {
  const isJson = body && !(body instanceof Blob);
  const answer = await fetch(`api/${path}`, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
    keepalive: method === "DELETE",
  })
    .then(async (response) => ({ status: response.status, json: await response.json() }))
    .catch(() => undefined);
  Object.assign(one("#stopped"), { hidden: Boolean(answer), textContent: new Stopped().message });
  if (!answer) throw new Stopped();
  if (answer.status >= 400)
    throw Object.assign(new Refusal(answer.json.error), { status: answer.status });
  return answer.json;
}

/**
 * For requests of which only the last matters. Calls that come while one is under way lead to one
 * more, once it has ended.
 * @param {() => Promise<unknown>} request
 * @param {number} [delay] How many milliseconds of quiet to wait for.
 */
export function latestOnly(request, delay = 0) {
  let isUnderWay = false;
  let isWantedAgain = false;
  let timer = 0;
  const run = async () => {
    isWantedAgain = isUnderWay;
    if (isUnderWay) return;
    isUnderWay = true;
    try {
      await request();
    } finally {
      isUnderWay = false;
      if (isWantedAgain) run();
    }
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}

/**
 * Waits for a promise, and for any that takes its place in the meantime.
 * @param {() => Promise<any>} current
 * @returns {Promise<any>}
 */
export async function lastOf(current) {
  const awaited = current();
  const result = await awaited;
  return awaited === current() ? result : lastOf(current);
}
