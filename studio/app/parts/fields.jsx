// Labelled controls that the editors and dialogs share.
import { useEffect, useState } from "preact/hooks";

import { about } from "../engine/calls.js";

/** What the engine offers, once it has started. */
export function useAbout() {
  const [known, setKnown] = useState(
    /** @type {import("../engine/calls.js").About | null} */ (null),
  );
  useEffect(() => void about.then(setKnown, () => {}), []);
  return known;
}

/** @param {{label: string, value: number, least?: number, most: number, onChange: (value: number) => void}} props */
export function Stepper({ label, value, least = 1, most, onChange }) {
  // The field is left alone while people type: "1" on the way to "12" must not cut the grid.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @type {(step: number) => void} From what the field shows. */
  function take(step) {
    const shown = parseFloat(typed ?? "");
    const taken = Math.max(
      least,
      Math.min(most, Math.round(Number.isNaN(shown) ? value : shown) + step),
    );
    setTyped(null);
    if (taken !== value) onChange(taken);
  }
  return (
    <div class="stepper">
      <span aria-hidden="true">{label}</span>
      <button type="button" aria-label={`${label}: one less`} onClick={() => take(-1)}>
        −
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => typed === null || take(0)}
        onKeyDown={({ key }) => key === "Enter" && take(0)}
      />
      <button type="button" aria-label={`${label}: one more`} onClick={() => take(1)}>
        +
      </button>
    </div>
  );
}

/** @param {{label: string, value: string, choices: string[][], onChange: (value: string) => void}} props */
export const Choice = ({ label, value, choices, onChange }) => (
  <label class="field">
    <span>{label}</span>
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {choices.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  </label>
);

/** @param {{label: string, value: unknown, placeholder?: string, size?: number, onChange: (value: string | undefined) => void}} props */
export const Typed = ({ label, value, placeholder, size = 6, onChange }) => (
  <label class="field">
    <span>{label}</span>
    <input
      size={size}
      placeholder={placeholder}
      value={String(value ?? "")}
      onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    />
  </label>
);

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export const Tick = ({ label, checked, onChange }) => (
  <label class="tick">
    <input
      type="checkbox"
      checked={checked}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);
