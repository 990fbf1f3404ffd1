/** Every path in some JSON with its type, such as `modes[].cost number`, as keys, so that a later shape may have more. */
export function shapeOf(value, path = '', shape = {}) {
  if (Array.isArray(value)) for (const item of value) shapeOf(item, `${path}[]`, shape);
  else if (typeof value === 'object' && value !== null)
    for (const [name, item] of Object.entries(value)) shapeOf(item, `${path}.${name}`, shape);
  else if (value !== null) shape[`${path.replace(/^\./, '')} ${typeof value}`] = true;
  return shape;
}

export const setOf = (names) => Object.fromEntries(names.map((name) => [name, true]));
