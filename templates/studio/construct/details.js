// The draft's title and other particulars, and its size.

import { one } from "../../player/core/dom.js";
import { setValues, valuesOf } from "../common/forms.js";
import { LiveFields } from "./live-fields.js";

/** @import { Editor } from "./editor.js" */

export class Details {
  #size = "";

  /** @param {Editor} editor */
  constructor(editor) {
    const { root, cursor, draft } = editor;
    this.draft = draft;
    this.sizeForm = one("#size", root);
    /** @type {HTMLInputElement} */
    this.enumerations = one("[name=enumerations]", root);
    this.fields = new LiveFields(one("#facts", root), draft, (field, value) => ({
      type: "SetDetail",
      field,
      value,
    }));
    this.enumerations.addEventListener("change", () =>
      draft.edit({ type: "ShowEnumerations", are_shown: this.enumerations.checked }),
    );
    /** @type {HTMLInputElement} */
    this.rightToLeft = one("[name=right_to_left]", root);
    this.rightToLeft.addEventListener("change", async () => {
      await draft.edit({ type: "SetReadingOrder", is_right_to_left: this.rightToLeft.checked });
      cursor.goToEntry(0);
    });
    this.sizeForm.addEventListener("submit", (event) => {
      event.preventDefault();
      const { width, height } = valuesOf(this.sizeForm);
      cursor.select([]);
      if (editor.mayEdit())
        draft.edit({ type: "Resize", width: Number(width), height: Number(height) });
    });
  }

  show() {
    const { data, puzzle, unsavedCount } = this.draft;
    this.fields.show(data.details);
    if (unsavedCount === 0) {
      this.enumerations.checked = data.showsEnumerations;
      this.rightToLeft.checked = puzzle.rightToLeft;
    }
    const size = { width: puzzle.width, height: puzzle.height };
    if (JSON.stringify(size) !== this.#size) setValues(this.sizeForm, size);
    this.#size = JSON.stringify(size);
  }
}
