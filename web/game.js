// What the player needs of a kind of puzzle. Types only.

/** @typedef {{kind: string, row: number, column: number}} Mark */
/** @typedef {{refused: string, marks?: Mark[]}} Refusal */
/** @typedef {{id: string, name: string, box: number[]}} Handle A thing to pick, and its left, top, width and height. */

/**
 * @typedef {object} Look
 * @property {number} [part] How much of the move is done.
 * @property {boolean} [pointing] Show where the move will go.
 * @property {boolean} [live] Handles can be picked.
 * @property {boolean} [planned] Show what tells of the plan: its page numbers, and its letters for open creases.
 * @property {Mark[]} [marks]
 * @property {string | null} [picked]
 * @property {string | null} [hovered]
 * @property {{id: string, by: number[]}} [dragged] The handle that is held, and how far it has gone.
 */

/**
 * @typedef {object} Layout
 * @property {number[]} size Of the whole picture, which may be more than the port.
 * @property {number} pitch The least distance between handles.
 * @property {(focus?: string) => Handle[]} handles Of very many, those around the focus.
 * @property {(id: string, axis: number, step: number) => string | undefined} beside Where an arrow key leads.
 * @property {(x: number, y: number) => string | null} pick
 * @property {(from: number[], to: number[]) => (string | null)[]} [drag] The handle that a drag takes up, and the one that it is over.
 */

/** @typedef {(pen: import("./looks.js").Pen, port: import("./stage.js").Port, look: Look) => Layout} Picture */

/**
 * @template State, Move
 * @typedef {object} Game
 * @property {State} start
 * @property {string} noun
 * @property {string} help
 * @property {Node[]} key The targets.
 * @property {Node[]} legend
 * @property {(json: any, state: State) => Move | null} read From format 1; null if it is no move.
 * @property {(move: Move) => any} write
 * @property {(state: State, move: Move) => State | Refusal} attempt
 * @property {(state: State) => boolean} isSolved
 * @property {(state: State) => boolean} isStuck True only if that is certain.
 * @property {(state: State) => string} [whyStuck] Empty if there is only no move left.
 * @property {(state: State) => string} fingerprint Equal where the same moves finish the puzzle.
 * @property {(state: State, move: Move) => string} words
 * @property {(state: State, move: Move, from: State) => Move} asPlayed A move from a state with the same fingerprint, as a player here would make it.
 * @property {(state: State, picked: string | null, id: string) => {picked: string | null, prompt?: string, moves: Move[]}} choose
 * @property {(state: State, move: Move | null) => Picture} picture
 */

export {};
