// Chooses the rules of a swap puzzle. A mix that the engine would refuse cannot be picked.
import { asKind, EXTRA_RULES, forcedKind, IMPLIED_RULES, kindOf, SWAP_KINDS } from "../rules.js";
import { Choice, Tick, useAbout } from "./fields.jsx";

/**
 * @param {object} props
 * @param {Record<string, any>} props.chosen
 * @param {import("../../module/api.js").Target[]} props.targets
 * @param {boolean} props.isSquare
 * @param {boolean} [props.isLabelled]
 * @param {(change: object) => void} props.onChange
 */
export function RulePicker({ chosen, targets, isSquare, isLabelled, onChange }) {
  const forced = forcedKind(targets);
  const kind = forced ?? kindOf(chosen);
  const isOffered = (/** @type {string} */ other) =>
    other === kind || (!forced && (other !== "both" || isSquare));
  const fits = (/** @type {string} */ name) =>
    !IMPLIED_RULES.includes(name) &&
    (chosen[name] ||
      (!EXTRA_RULES[name]?.notWith.includes(kind) &&
        (name !== "match_labels" || isLabelled) &&
        !chosen.along));
  return (
    <>
      <Choice
        label="A move swaps"
        value={kind}
        choices={Object.entries(SWAP_KINDS)
          .filter(([other]) => isOffered(other))
          .map(([other, { name }]) => [other, name])}
        onChange={(next) => onChange(asKind(next))}
      />
      {Object.entries(useAbout()?.rules ?? {})
        .filter(([name]) => fits(name))
        .map(([name, summary]) => (
          <Tick
            key={name}
            label={EXTRA_RULES[name]?.name ?? summary}
            checked={Boolean(chosen[name])}
            onChange={(on) => onChange({ [name]: on || undefined })}
          />
        ))}
    </>
  );
}
