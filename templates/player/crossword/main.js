// Starts a crossword's page.

import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { Controls } from "./controls.js";
import { Play } from "./play.js";

const page = new Page();
new Controls(new Play(page));
goOffline(page);
