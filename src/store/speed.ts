export type Speed = 'normal' | 'turbo' | 'instant';
