import { piecesOf } from "../words.js";

/**
 * One of the engine's messages, with a button for each option that it names.
 * @param {{text: string, onOption?: (name: string, value: unknown) => void}} props
 */
export const Message = ({ text, onOption }) => (
  <>
    {piecesOf(text).map(({ text, name, value }) =>
      name && onOption ? (
        <button type="button" class="option" onClick={() => onOption(name, value)}>
          {text}
        </button>
      ) : (
        text
      ),
    )}
  </>
);
