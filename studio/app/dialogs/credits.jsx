import { Dialog } from "../parts/dialog.jsx";
import { useAbout } from "../parts/fields.jsx";

/** @param {{onClose: () => void}} props */
export function Credits({ onClose }) {
  /** @type {{name: string, licence: string, text: string}[]} */
  const credits = JSON.parse(document.getElementById("credits")?.textContent ?? "[]");
  return (
    <Dialog title="Licences" onClose={onClose}>
      <p>This page holds fewest {useAbout()?.version} and the libraries below.</p>
      {credits.map(({ name, licence, text }) => (
        <details>
          <summary>
            {name} <span class="soft">· {licence}</span>
          </summary>
          <pre>{text}</pre>
        </details>
      ))}
    </Dialog>
  );
}
