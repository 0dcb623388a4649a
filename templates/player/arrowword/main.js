// Starts an arrowword's page.

import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { Controls } from "../crossword/controls.js";
import { Play } from "../crossword/play.js";
import { ClueCells } from "./clue-cells.js";

const page = new Page();
new Controls(new Play(page, { makeView: (play) => new ClueCells(play) }));
goOffline(page);
