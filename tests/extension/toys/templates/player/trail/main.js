import { one } from "../core/dom.js";
import { Page } from "../core/page.js";

one("#trail").textContent = new Page().data.start.join("-");
