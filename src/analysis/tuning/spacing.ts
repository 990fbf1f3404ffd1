/** The spacing that a search for new strips starts from, unless it is given one. */
export const FIRST_SPACING = 0.4;
