/** The page seeds the list with this query. */
export const IMPORTS_SHOWN = 8;

/** The key of the write that sends an import. */
export const IMPORTING = ["import"];

export const PLANNING = "Looking through the files. Nothing is sent yet.";
