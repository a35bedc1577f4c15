// Which pars exist for a kind of puzzle. The engine is asked for one puzzle of each, in turn.
import { useEffect, useRef, useState } from "preact/hooks";

import { tryPar } from "../engine/calls.js";

const MOST_PAR = 60;
/** Past the highest par nothing is found. Below the lowest that is known at once. */
const MISSES_AT_THE_END = 2;

/** @param {import("../../module/api.js").Request} request */
export function usePars(request) {
  const key = JSON.stringify(request);
  const [found, setFound] = useState({
    key: "",
    pars: /** @type {number[]} */ ([]),
    isDone: false,
  });
  const asking = useRef(new AbortController());
  useEffect(() => {
    const { signal: drop } = (asking.current = new AbortController());
    (async () => {
      /** @type {number[]} */
      let pars = [];
      for (let par = 1; par <= MOST_PAR && par - (pars.at(-1) ?? par) <= MISSES_AT_THE_END; par++) {
        if (await tryPar({ ...request, moves: par }, { drop }).catch(() => null))
          pars = [...pars, par];
        if (drop.aborted) return;
        setFound({ key, pars, isDone: false });
      }
      setFound({ key, pars, isDone: true });
    })();
    return () => asking.current.abort();
  }, [key]);
  const { pars, isDone } = found.key === key ? found : { pars: [], isDone: false };

  /** @type {(par: number) => number} The nearest that exists, as far as is known. */
  const nearest = (par) =>
    pars.length === 0 || (!isDone && par > Number(pars.at(-1)))
      ? par
      : pars.reduce((best, other) => (Math.abs(other - par) < Math.abs(best - par) ? other : best));
  return {
    nearest,
    isDone,
    /** @type {(par: number) => string[][]} */
    choices: (par) =>
      [...new Set([...pars, nearest(par)])].map((each) => [String(each), String(each)]),
    /** Leaves the engine free to make the puzzles. */
    stop: () => asking.current.abort(),
  };
}
