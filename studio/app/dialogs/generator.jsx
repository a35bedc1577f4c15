// Asks the engine for a new puzzle of a chosen size and par.
import { Dialog } from "../parts/dialog.jsx";
import { MakeButton, ParChoice, useWish } from "./wish.jsx";

const MOST_LINES = 50;

/** @param {{like?: import("../../module/api.js").Puzzle, par?: number | null, onOpen: import("../app.jsx").Open, onClose: () => void}} props */
export function Generator({ like, par, onOpen, onClose }) {
  const wish = useWish({ like, par, mostLines: MOST_LINES });
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      {wish.kindAndSize}
      <ParChoice
        label="Par: the fewest moves that solve it"
        value={wish.par}
        pars={wish.pars}
        onChange={wish.setPar}
      />
      <MakeButton
        make={async (control) => {
          const [puzzle] = await wish.make(wish.par, wish.par, 1, control);
          const title = `New ${wish.kind === "own" ? "puzzle" : wish.kind}, par ${wish.par}`;
          onOpen({ puzzle, title, mode: "play" });
        }}
      />
    </Dialog>
  );
}
