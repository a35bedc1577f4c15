// A link or a code that opens some work, and a button for each file that can be saved.
import { useEffect, useState } from "preact/hooks";

import { Dialog } from "../parts/dialog.jsx";
import { download, fileStem } from "../parts/files.js";
import { messageOf, plainText } from "../words.js";
import { hostedAddress, linkTo } from "../work/links.js";
import { savings } from "./savings.js";

/** @param {{work: import("../work/work.js").Work, answer?: import("../../module/api.js").Answer, onClose: () => void}} props */
export function Share({ work, answer, onClose }) {
  const [made, setMade] = useState(/** @type {{address?: string, error?: string}} */ ({}));
  const [said, setSaid] = useState("");
  const [name, noun] = hostedAddress() ? ["Link", "link"] : ["Code", "code"];
  useEffect(() => {
    linkTo(work).then(
      (address) => setMade({ address }),
      (error) => setMade({ error: plainText(messageOf(error)) }),
    );
  }, []);
  async function copy() {
    try {
      await navigator.clipboard.writeText(made.address ?? "");
      setSaid(`The ${noun} is copied.`);
    } catch {
      setSaid(`This browser would not copy it. Select the ${noun}, and copy it yourself.`);
    }
  }

  return (
    <Dialog title="Share or save" onClose={onClose}>
      <h3>{name}</h3>
      {made.error ? (
        <p class="notice fault">
          There is no {noun} for this, so save it as JSON and send that. {made.error}
        </p>
      ) : (
        <>
          <p class="soft">
            {hostedAddress()
              ? "It opens in play, and does not give the plan away."
              : "Anyone with a studio pastes this under “Paste or open a file”. To anyone else, send the page to play: it needs only a browser."}
          </p>
          <div class="line">
            <input
              class="grows"
              readOnly
              aria-label={name}
              value={made.address ?? ""}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <button class="primary" disabled={!made.address} onClick={copy}>
              Copy
            </button>
          </div>
        </>
      )}
      <h3 class="part">Save</h3>
      <div class="settings">
        {savings(work, answer).map(([label, ending, content]) => (
          <button
            onClick={() =>
              content().then(
                (text) => download(`${fileStem(work.title) || "puzzle"}-${ending}`, text),
                (error) => setSaid(plainText(messageOf(error))),
              )
            }
          >
            {label}
          </button>
        ))}
      </div>
      <p role="status">{said}</p>
    </Dialog>
  );
}
