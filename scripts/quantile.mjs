/** The value that this part of the values lie below. */
export const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(values.length * part)];

export const median = (values) => quantile(values, 0.5);
