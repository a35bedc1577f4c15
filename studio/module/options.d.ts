// Written by scripts/option_types.py from the table of options.

export interface Rules {
  /** Each move swaps two rows and the same two columns. */
  symmetric?: boolean;
  /** Only neighbours are swapped. */
  adjacent?: boolean;
  /** Each move swaps two cells, not two rows or columns. */
  cells?: boolean;
  /** Cells swap only along the edges of this graph, whose vertices are their places. */
  along?: number[][];
  /** Where cells swap, those that hold this symbol never move. */
  fixed?: string;
  /** A move may also flip a row or column: exchange two values, or negate numbers. */
  flips?: boolean;
  /** Only rows move, only columns, or they only flip. */
  only?: "rows" | "columns" | "flips";
  /** This symbol in a target matches any cell. */
  wild?: string;
  /** Every row and column must also end under the target's label. */
  match_labels?: boolean;
}

export interface ReadOptions {
  /** The file holds the source and then the target. */
  pair?: boolean;
  /** Compare numbers to N significant digits. */
  digits?: number;
  format?: string;
  /** Of a text that is not UTF-8, such as windows-1252. */
  encoding?: string;
  /** The first row names the columns, or does not. */
  header?: boolean;
  /** The first column names the rows, or does not. */
  labels?: boolean;
  /** Drop the first N lines, and guess no title. */
  skip?: number;
  /** Keep empty rows and columns, trim those at the edges, or drop empty rows. */
  blanks?: "keep" | "trim" | "drop";
  /** What marks decimals. */
  decimal?: "comma" | "point";
  /** Which graph of a file with several, from 0. */
  graph?: number;
  /** Which sheet of a workbook with several. */
  tab?: string;
  /** Whether 25% is 0.25, and 3/14/2024 is 2024-03-14. */
  spelling?: "exact" | "loose" | "day-first";
  /** A graph's vertices go in the file's order, or by name. */
  vertices?: "listed" | "natural";
  /** The attribute of its edges that fills the cells. */
  weight?: string;
  /** The attribute of its vertices that must be kept. */
  colour?: string;
  /** Its edges have a direction, or have none. */
  directed?: boolean;
  /** An edge that is given twice adds up, or counts once. */
  repeats?: "add" | "once";
  to_format?: string;
  to_encoding?: string;
  to_header?: boolean;
  to_labels?: boolean;
  to_skip?: number;
  to_blanks?: "keep" | "trim" | "drop";
  to_decimal?: "comma" | "point";
  to_graph?: number;
  to_tab?: string;
  /** Which pattern of a FOLD file with several, from 0. */
  frame?: number;
  /** Use this many (default: every core). */
  threads?: number;
}
