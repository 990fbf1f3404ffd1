import type * as z from 'zod/mini';

/** May throw, as may any call on what it returns. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface StoredValue<Value> {
  read(): Value | undefined;
  /** Returns false if storage refused it, and it is only in memory. */
  write(value: Value | undefined): boolean;
}

/** One value in a browser's storage, as `{format: 1, value}`. */
export function storedValue<Value>(
  storage: GetStorage,
  key: string,
  schema: z.ZodMiniType<Value>,
): StoredValue<Value> {
  let refused: { value: Value | undefined } | undefined;
  return {
    read() {
      if (refused) return refused.value;
      try {
        const { format, value } = JSON.parse(storage().getItem(key) ?? '');
        return format === 1 ? schema.parse(value) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify({ format: 1, value }));
        refused = undefined;
      } catch {
        refused = { value };
      }
      return !refused;
    },
  };
}
