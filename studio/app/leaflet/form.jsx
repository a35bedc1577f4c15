// Asks for a fold's name and a paper size.
import { useEffect, useState } from "preact/hooks";

import { leafletFolds } from "../engine/calls.js";
import { Choice, Stepper, Typed } from "../parts/fields.jsx";

/** @import { LeafletFold, LeafletRequest } from "../../module/api.js" */

const USUAL_SIZES = ["A4", "A3", "A5", "DL", "Letter", "Legal", "Tabloid"];
const MOST_PANELS = 16;

/** @type {(fold: LeafletFold) => import("preact").VNode} */
const option = ({ name, otherNames: [other] }) => (
  <option value={name}>{other ? `${name} (${other})` : name}</option>
);

/** @param {{request: LeafletRequest, onChange: (request: LeafletRequest) => void}} props */
export function LeafletForm({ request, onChange }) {
  const [folds, setFolds] = useState(/** @type {LeafletFold[]} */ ([]));
  useEffect(() => void leafletFolds().then(setFolds, () => {}), []);
  const fold = folds.find(({ name }) => name === request.fold);
  const measure = request.finished === undefined ? "sheet" : "finished";
  /** @type {(field: string, size?: string) => void} */
  const setSize = (field, size) =>
    onChange({ ...request, sheet: undefined, finished: undefined, [field]: size });
  return (
    <section class="editor" aria-label="Leaflet">
      <label class="field">
        <span>Fold</span>
        <select
          aria-label="Fold"
          value={request.fold}
          onChange={({ currentTarget }) =>
            onChange({ ...request, fold: currentTarget.value, panels: undefined })
          }
        >
          {folds.filter(({ catalogue }) => !catalogue).map(option)}
          <optgroup label="Catalogue codes">
            {folds.filter(({ catalogue }) => catalogue).map(option)}
          </optgroup>
        </select>
      </label>
      <p class="soft">{fold?.summary}</p>
      <div class="line">
        <Choice
          label="Size"
          value={measure}
          choices={[
            ["sheet", "when flat"],
            ["finished", "when folded"],
          ]}
          onChange={(field) => setSize(field, request[measure])}
        />
        <input
          class="grows"
          aria-label="Paper size"
          list="paper-sizes"
          value={request[measure]}
          onInput={({ currentTarget }) => setSize(measure, currentTarget.value)}
        />
        <datalist id="paper-sizes">
          {USUAL_SIZES.map((size) => (
            <option value={size} />
          ))}
        </datalist>
      </div>
      <p class="soft">A name such as A4 or Letter, or 297 x 210 mm, or 11 x 8 1/2 in.</p>
      {fold?.panels !== undefined && (
        <Stepper
          label="Panels across"
          value={request.panels ?? fold.panels}
          least={2}
          most={MOST_PANELS}
          onChange={(panels) => onChange({ ...request, panels })}
        />
      )}
      <Typed
        label="Inner panels are narrower by"
        value={request.allowance}
        placeholder="usual"
        onChange={(allowance) => onChange({ ...request, allowance })}
      />
    </section>
  );
}
