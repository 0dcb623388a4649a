// What the browser remembers of the studio. The number is the version of how it is stored.

import { LocalStore } from "../../player/core/local-store.js";
import { facts } from "./api.js";

/** Settings, which are the same for any folder. */
export const memory = new LocalStore(() => localStorage, "studio-1");

/** What belongs to this folder, such as changes that are not yet saved. */
export const folderMemory = new LocalStore(() => localStorage, `studio-1 ${facts.folderKey}`);
