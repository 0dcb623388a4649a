// The Web Worker that makes a new crossword, so that the page stays free.

import { Bank } from "../filler/bank.js";
import { making } from "../filler/make.js";

addEventListener("message", ({ data: { bankAddress, size, seed } }) => {
  importScripts(bankAddress);
  const steps = making(new Bank(/** @type {any} */ (self).gridpressBank), size, seed);
  for (let step = steps.next(); ; step = steps.next()) {
    postMessage(step);
    if (step.done) return;
  }
});
