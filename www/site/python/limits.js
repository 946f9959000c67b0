// What one run of a user's program may use.

export const MOST_MEMORY = 512 << 20;
/** Counts what goes to standard output, standard error and files. */
export const MOST_WRITTEN = 16 << 20;
export const MOST_ERRORS = 1 << 20;
