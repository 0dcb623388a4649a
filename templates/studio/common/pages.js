// Pictures of a document's pages.

import { counted, make } from "./elements.js";
import { addressOf } from "./job.js";

/**
 * The old pictures stay until the new ones are ready, so nothing flashes.
 * @param {HTMLElement} holder
 * @param {{id: string, pictures: string[], pages: number}} [result]
 */
export async function showPages(holder, result) {
  holder.dataset.id = result?.id ?? "";
  if (!result) return holder.replaceChildren();
  const pictures = result.pictures.map((name, index) =>
    make("img", { src: addressOf(result, name), alt: `Page ${index + 1}` }),
  );
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  if (holder.dataset.id !== result.id) return;
  const rest = result.pages - pictures.length;
  holder.classList.toggle("several", pictures.length > 1);
  holder.replaceChildren(
    ...pictures,
    rest > 0 ? make("p", {}, `and ${counted(rest, "more page")}`) : "",
  );
}
