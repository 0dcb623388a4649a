// Starts an acrostic's page.

import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { Controls } from "../crossword/controls.js";
import { Play } from "../crossword/play.js";
import { AcrosticCursor } from "./cursor.js";
import { AcrosticView } from "./view.js";
import { WrappingViewport } from "./viewport.js";

const page = new Page();
const play = new Play(page, {
  makeView: (play) => new AcrosticView(play),
  makeCursor: ({ game, grid }) =>
    new AcrosticCursor(game, page.data.quotation, () =>
      grid.cells.map((cell) => [cell.offsetLeft, cell.offsetTop].map((n) => n / cell.offsetHeight)),
    ),
  makeViewport: () => new WrappingViewport(),
});
new Controls(play);
goOffline(page);
