// The shapes of what the server sends; `gridpress/studio/views.py` and `messages.py` make them.

/**
 * @import { PuzzleData } from "../../player/crossword/puzzle.js"
 * @import { Drawing } from "../../player/grid/shapes.js"
 *
 * @typedef {[number, number]} Position
 * @typedef {{name: string, cell?: Position, clue?: Position}} Place
 * @typedef {{level: string, message: string, code?: string, places?: Place[]}} Note
 *
 * @typedef {object} BoardData
 * @property {PuzzleData} puzzle
 * @property {{width: number, height: number, columns: number, abreast: number}} shape
 * @property {Drawing} [drawing]
 *
 * @typedef {object} Entry It has the index of the same entry in the board's puzzle.
 * @property {{clue: Position, cells: Position[]}} key
 * @property {Position[]} segments Each one's list, and its place in that.
 * @property {string} label
 * @property {string} html Sanitised when the puzzle was read.
 * @property {string} shownEnumeration
 *
 * @typedef {{title: string, board: BoardData, lists: string[], entries: Entry[]}} Shown
 *
 * @typedef {Entry & Record<"answer" | "text" | "enumeration" | "annotation" | "links" | "writtenFor", string>} DraftEntry
 * @typedef {Omit<Shown, "entries"> & DraftFacts} DraftData
 * @typedef {object} DraftFacts
 * @property {DraftEntry[]} entries
 * @property {string} name
 * @property {string} revision
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Note[]} notes
 * @property {number[]} pencilled
 * @property {Record<string, string>} details
 * @property {boolean} showsEnumerations
 * @property {string[]} symmetries
 * @property {string} whyBlocksAreFixed
 *
 * @typedef {{type: string} & Record<string, any>} Tagged An edit or a task, named by its class.
 * @typedef {{name?: string, index?: number, document?: string}} Subject
 * @typedef {{path: string, file: File}} Dropped
 *
 * @typedef {object} View
 * @property {HTMLElement} root
 * @property {(argument: string, wasAway: boolean) => unknown} show Called whenever the address changes.
 * @property {(files: Dropped[]) => unknown} drop
 */

export {};
