// Starts a puzzle page.

import { goOffline } from "./site/offline.js";
import { Controls } from "./view/controls.js";
import { Page } from "./view/page.js";
import { Play } from "./view/play.js";

const puzzlePage = new Page();
document.body.classList.toggle("embedded", window !== window.top);
new Controls(new Play(puzzlePage));
goOffline(puzzlePage);
