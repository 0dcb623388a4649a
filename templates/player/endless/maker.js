// Has a crossword made: by a worker or, from file://, where no worker may run, by the page itself.

import { Bank } from "../../filler/bank.js";
import { making } from "../../filler/make.js";

/**
 * @import { NewPuzzle } from "../../filler/make.js"
 * @import { Address } from "./address.js"
 * @typedef {(share: number) => void} OnProgress
 */

/**
 * Leaving the page cancels it. It fails only if the bank cannot be loaded.
 * @param {{bank: string, filler: string}} scripts
 * @param {Address} address
 * @param {OnProgress} onProgress
 */
export function make(scripts, address, onProgress) {
  const bankAddress = new URL(scripts.bank, location.href).href;
  return inAWorker(scripts.filler, bankAddress, address, onProgress).catch(() =>
    inThePage(bankAddress, address, onProgress),
  );
}

/**
 * @param {string} filler
 * @param {string} bankAddress
 * @param {Address} address
 * @param {OnProgress} onProgress
 * @returns {Promise<NewPuzzle>}
 */
function inAWorker(filler, bankAddress, address, onProgress) {
  return new Promise((resolve, reject) => {
    if (!location.protocol.startsWith("http")) return reject();
    const worker = new Worker(filler);
    worker.onerror = (event) => {
      event.preventDefault();
      reject();
    };
    worker.onmessage = ({ data: { done, value } }) => {
      if (!done) return onProgress(value);
      worker.terminate();
      resolve(value);
    };
    worker.postMessage({ bankAddress, ...address });
  });
}

/**
 * @param {string} src
 * @param {Address} address
 * @param {OnProgress} onProgress
 */
async function inThePage(src, { size, seed }, onProgress) {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  const steps = making(new Bank(/** @type {any} */ (self).gridpressBank), size, seed);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
