// The leaflet screen: from a fold's name and a paper size to the steps and a template.
import { useEffect, useMemo, useState } from "preact/hooks";

import { Headline } from "../answer/headline.jsx";
import { useSolution } from "../answer/solution.js";
import { inPlainWords, Stage } from "../answer/stage.jsx";
import { leaflet } from "../engine/calls.js";
import { messageOf, plainText } from "../words.js";
import { LeafletForm } from "./form.jsx";
import { Template } from "./template.jsx";

/** @import { Leaflet, LeafletRequest } from "../../module/api.js" */
/** @import { Work } from "../shelf.js" */

const MILLISECONDS_AFTER_TYPING = 150;

/** @type {(request: LeafletRequest) => string} */
const titleOf = ({ fold, sheet, finished }) =>
  `Leaflet: ${fold}, ${sheet ?? `folded to ${finished}`}`;

/** @param {{made: Leaflet, title: string, stale: boolean}} props */
function Result({ made, title, stale }) {
  const { solution, stop, retry } = useSolution(made.puzzle);
  const { puzzle, answer, error } = solution;
  const isOld = stale || puzzle !== made.puzzle;
  const shown = useMemo(
    () => answer && inPlainWords({ ...answer, notes: [...made.notes, ...(answer.notes ?? [])] }),
    [answer],
  );
  return (
    <>
      <Headline solution={solution} playing={false} stale={isOld} onStop={stop} onRetry={retry} />
      <section class={isOld ? "answer stale" : "answer"} aria-label="Answer">
        {[error && plainText(error), shown?.reason, ...(shown?.notes ?? [])].map(
          (text) => text && <p class="notice">{text}</p>,
        )}
        {puzzle && shown?.moves && (
          <>
            <Template {...{ puzzle, title }} answer={shown} />
            <h3 class="part">The steps</h3>
            <Stage
              puzzle={puzzle}
              answer={shown}
              stack
              position={{ mode: "watch" }}
              onChange={() => {}}
            />
          </>
        )}
      </section>
    </>
  );
}

/** @param {{request: LeafletRequest, onChange: (change: Partial<Work>) => void, onOpen: import("../app.jsx").Open}} props */
export function LeafletDesk({ request, onChange, onOpen }) {
  const [{ made, about, error }, setOutcome] = useState(
    /** @type {{made?: Leaflet, about?: LeafletRequest, error?: string}} */ ({}),
  );
  useEffect(() => {
    let isWanted = true;
    const ask = () =>
      leaflet(request).then(
        (next) => {
          if (!isWanted) return;
          setOutcome({ made: next, about: request });
          onChange({ puzzle: next.puzzle, title: titleOf(request) });
        },
        (cause) => isWanted && setOutcome({ error: plainText(messageOf(cause)) }),
      );
    const wait = setTimeout(ask, made || error ? MILLISECONDS_AFTER_TYPING : 0);
    return () => {
      isWanted = false;
      clearTimeout(wait);
    };
  }, [request]);

  return (
    <>
      <div class="line spread toolbar">
        <h1 tabIndex={-1}>Make a leaflet</h1>
        <button
          disabled={!made}
          onClick={() =>
            made && onOpen({ puzzle: made.puzzle, title: titleOf(request), stack: true })
          }
        >
          Open as a puzzle
        </button>
      </div>
      <div class="desk editing leaflet">
        <LeafletForm
          request={request}
          onChange={(leaflet) => onChange({ leaflet, example: undefined })}
        />
        {error && (
          <div>
            <p class="notice fault" role="alert">
              {error}
            </p>
          </div>
        )}
        {made && <Result made={made} title={titleOf(request)} stale={about !== request} />}
      </div>
    </>
  );
}
