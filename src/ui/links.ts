/** Parameters that belong to one game's visit. The rest, such as the language and switches, travel with every link. */
const OF_A_VISIT = ['game', 'lobby', 'seed', 'scenario', 'bridge', 'round'];
/** The way back from a failure keeps the server, or it would lead to local play unannounced. */
const OF_THE_SITE = ['lang', 'server'];

function link(drop: readonly string[], name: string, value: string): string {
  const query = new URLSearchParams(location.search);
  for (const each of drop) query.delete(each);
  query.set(name, value);
  return `?${query}`;
}

export function lobbyLink(): string {
  return link(OF_A_VISIT, 'lobby', '');
}

/** Without the parameters that a failed page may have failed on. */
export function bareLobbyLink(): string {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => OF_THE_SITE.includes(name));
  return `?${new URLSearchParams([['lobby', ''], ...kept])}`;
}

export function gameLink(id: string): string {
  return link(OF_A_VISIT, 'game', id);
}

export function languageLink(language: string): string {
  return link([], 'lang', language);
}

export function replayLink(id: string): string {
  return link([], 'round', id);
}

export function handoverLink(game: string, fragment: string): string {
  return new URL(`${gameLink(game)}#${fragment}`, location.href).href;
}

/** On another maker's platform a session is for one game, and the lobby is theirs. */
export function hasLobby(): boolean {
  const query = new URLSearchParams(location.search);
  return !['rgs_url', 'sessionID', 'replay', 'open-rgs', 'sid'].some((name) => query.has(name));
}
