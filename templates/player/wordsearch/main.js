// Starts a word search's page.

import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { SearchPlay } from "./play.js";
import { Pointing } from "./pointing.js";

const page = new Page();
new Pointing(new SearchPlay(page));
goOffline(page);
