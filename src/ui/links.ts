/** Parameters that belong to one game's visit. The rest, such as the language and switches, travel with every link. */
const OF_A_VISIT = ['game', 'lobby', 'seed', 'scenario', 'bridge'];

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
  const lang = new URLSearchParams(location.search).get('lang');
  return `?${new URLSearchParams({ lobby: '', ...(lang && { lang }) })}`;
}

export function gameLink(id: string): string {
  return link(OF_A_VISIT, 'game', id);
}

export function languageLink(language: string): string {
  return link([], 'lang', language);
}
