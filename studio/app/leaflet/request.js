// Makes the open work's sheet again whenever its leaflet is asked for differently.
import { useEffect, useState } from "preact/hooks";

import { leaflet } from "../engine/calls.js";
import { messageOf, plainText } from "../words.js";
import { revised } from "../work/work.js";

const MILLISECONDS_AFTER_TYPING = 150;
const REPLACED = "This replaced your own cover, panels and creases. “Undo edit” brings them back.";

/** @type {(request: import("../../module/api.js").LeafletRequest) => string} */
export const leafletTitle = ({ fold, sheet, finished }) =>
  `Leaflet: ${fold}, ${sheet ?? `folded to ${finished}`}`;

/** @type {(work: import("../work/work.js").Work, hands: import("../work/session.js").Hands) => string | undefined} What is wrong with the request. */
export function useLeaflet({ leaflet: request, madeFrom, title, reading }, hands) {
  const [fault, setFault] = useState(/** @type {string | undefined} */ (undefined));
  const isMade = JSON.stringify(request) === JSON.stringify(madeFrom);
  useEffect(() => {
    if (!request || isMade) return setFault(undefined);
    let isWanted = true;
    const make = () =>
      leaflet(request).then(
        ({ puzzle, notes }) => {
          if (!isWanted) return;
          const made = { puzzle, reading: notes.map(plainText), madeFrom: request };
          if (!madeFrom) return hands.change(revised(made));
          hands.edit({
            ...made,
            // An edit by hand takes the sentences away.
            reading: reading ? made.reading : [REPLACED, ...made.reading],
            title: title === leafletTitle(madeFrom) ? leafletTitle(request) : title,
          });
        },
        (cause) => isWanted && setFault(plainText(messageOf(cause))),
      );
    const wait = setTimeout(make, madeFrom ? MILLISECONDS_AFTER_TYPING : 0);
    return () => {
      isWanted = false;
      clearTimeout(wait);
    };
  }, [request, isMade, title]);
  return fault;
}
