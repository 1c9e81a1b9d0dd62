/** JSON that is the same for equal values, whatever order their keys were written in. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, it) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it,
  );
