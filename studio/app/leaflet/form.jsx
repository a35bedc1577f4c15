// Asks for a fold's name and a paper size.
import { useEffect, useState } from "preact/hooks";

import { leaflet } from "../engine/calls.js";
import { Choice, Stepper, Tick, Typed, useAbout } from "../parts/fields.jsx";

/** @import { Binding, LeafletFold, LeafletRequest } from "../../module/api.js" */

const USUAL_SIZES = ["A4", "A3", "A5", "DL", "Letter", "Legal", "Tabloid"];
const MOST_PANELS = 16;
const USUAL_ALLOWANCES = { mm: "2", cm: "0.2", in: "1/16", pt: "4.5" };

/** @type {(fold: LeafletFold) => import("preact").VNode} */
function option({ name, summary, otherNames, catalogue }) {
  const words = catalogue
    ? `${summary.split(",")[0]} (${name})`
    : `${name.replace(/^din|^./, (start) => start.toUpperCase())}${otherNames.length > 0 ? ` (${otherNames.slice(0, 2).join(", ")})` : ""}`;
  return <option value={name}>{words}</option>;
}

/** @type {(request: LeafletRequest) => boolean} Whether any panel of this fold tucks in, which its widths tell. */
function useTucksIn({ fold, panels }) {
  const [tucksIn, setTucksIn] = useState(false);
  useEffect(() => {
    const widthsWith = async (/** @type {string} */ allowance) =>
      String((await leaflet({ fold, panels, finished: "A4", allowance })).puzzle.widths);
    Promise.all(["0", "1"].map(widthsWith)).then(
      ([loose, tight]) => setTucksIn(loose !== tight),
      () => setTucksIn(false),
    );
  }, [fold, panels]);
  return tucksIn;
}

/** @param {{request: LeafletRequest, unit: import("../../module/api.js").Unit, onChange: (request: LeafletRequest) => void}} props */
export function LeafletForm({ request, unit, onChange }) {
  const folds = useAbout()?.leafletFolds ?? [];
  const tucksIn = useTucksIn(request);
  const fold = folds.find(({ name }) => name === request.fold);
  const measure = request.finished === undefined ? "sheet" : "finished";
  /** @type {(field: string, size?: string) => void} */
  const setSize = (field, size) =>
    onChange({ ...request, sheet: undefined, finished: undefined, [field]: size });
  return (
    <>
      <label class="field">
        <span>Fold</span>
        <select
          aria-label="Fold"
          value={request.fold}
          onChange={({ currentTarget }) =>
            onChange({
              ...request,
              fold: currentTarget.value,
              panels: undefined,
              allowance: undefined,
            })
          }
        >
          {folds.filter(({ catalogue }) => !catalogue).map(option)}
          <optgroup label="Printers’ catalogue, by pages">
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
      {(tucksIn || request.allowance !== undefined) && (
        <Typed
          label={`Inner panels are narrower by (${unit})`}
          value={request.allowance}
          placeholder={USUAL_ALLOWANCES[unit]}
          onChange={(allowance) => onChange({ ...request, allowance })}
        />
      )}
      <Choice
        label="Bound"
        value={request.binding ?? "left"}
        choices={[
          ["left", "on the left"],
          ["right", "on the right"],
          ["top", "at the top"],
        ]}
        onChange={(binding) => onChange({ ...request, binding: /** @type {Binding} */ (binding) })}
      />
      <Tick
        label="Number the pages round the open sheet"
        checked={request.numbering === "spread"}
        onChange={(isSpread) =>
          onChange({ ...request, numbering: isSpread ? "spread" : undefined })
        }
      />
    </>
  );
}
