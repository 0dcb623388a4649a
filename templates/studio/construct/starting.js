// Makes a draft, and opens it.

import { ask } from "../common/api.js";
import { routeTo } from "../common/elements.js";
import { notify } from "../common/notice.js";

/**
 * @import { Job } from "../common/job.js"
 * @import { Note, Tagged } from "../common/types.js"
 */

/** @param {{document: string, stem?: string} | {size: number[]}} beginning */
export async function startDraft(beginning) {
  location.hash = routeTo("construct", (await ask("POST", "drafts", beginning)).name);
}

/**
 * @param {Job} job
 * @param {Tagged} work It gives the draft's document.
 */
export async function startDraftFrom(job, work) {
  const made = await job.run(work, "Starting");
  if (!made) return;
  await startDraft({ document: made.document, stem: made.stem });
  notify(made.notes.map(sentence).join(" "));
}

/** @param {Note} note */
const sentence = ({ message }) => `${message[0].toUpperCase()}${message.slice(1)}.`;
