/** Stake's books, lookup tables and replies count in whole hundredths of the base bet, and can state no other unit. */
export const BOOK_UNIT = 100;
