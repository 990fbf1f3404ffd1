// Preloaded into a server, so that a stored session is as young as on the day that it was pinned.
const shift = Number(new URL(import.meta.url).searchParams.get('now')) - Date.now();
const realNow = Date.now;
const now = () => realNow() + shift;

globalThis.Date = new Proxy(Date, {
  construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [now()], made),
  get: (target, key) => (key === 'now' ? now : target[key]),
});
