import { configDuring } from '../../engine/config-schema.ts';
import type { Cell, RoundEvent, Win } from '../../engine/events.ts';
import { mechanicsOfConfig } from '../../engine/mechanics-of-config.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { Card } from '../../stage/shots/feature.ts';
import type { Text } from '../../text/text.ts';
import type { EventClient, EventFollower, EventKind, FeatureName, MechanicClient } from './definition.ts';
import type { MechanicStage, StageNeeds } from './stage-parts.ts';
import {
  type CellStyle,
  type FactorStyle,
  PLAIN,
  SCATTER,
  type SymbolStyle,
  WILD,
  WILD_SCATTER,
  type WinStyle,
} from './styles.ts';

/** The clients of one game, with what the store and the stage look up in them. */
export interface GameMechanics {
  /** In their order. */
  clients: MechanicClient[];
  events: Map<string, EventClient>;
  wins: Map<string, WinStyle>;
  /** Only those that are not plain. */
  symbols: Map<string, SymbolStyle>;
  cells: CellStyle[];
  stages: MechanicStage[];
  needs: StageNeeds;
  backing: MechanicStage['backing'];
  /** What `configAt` has made, by the name of the feature. */
  variants: Map<string, PublicConfig>;
}

const DEFAULT_ORDER = 100;
const EVENT_PARTS = ['kind', 'fold', 'shot', 'speak'] as const;

const registered = new Map<string, MechanicClient>();
let games = new WeakMap<PublicConfig, GameMechanics>();
/** A frame asks for the same game several times for each piece. */
let last: { config: PublicConfig; mechanics: GameMechanics } | undefined;

/**
 * Makes a client known to the page, in place of any of the same name. A game uses it if its config has the mechanic.
 *
 * @example
 * registerMechanicClient((await import('my-plug-in/client')).default);
 */
export function registerMechanicClient(client: MechanicClient): void {
  for (const [type, event] of Object.entries(client.events)) {
    const missing = EVENT_PARTS.find((part) => !event[part]);
    if (missing)
      throw new Error(`The mechanic "${client.name}" has no "${missing}" for its event "${type}".`);
  }
  if (registered.get(client.name) === client) return;
  registered.set(client.name, client);
  games = new WeakMap();
  last = undefined;
}

export function registeredClient(name: string): MechanicClient | undefined {
  return registered.get(name);
}

function clientNamed(name: string): MechanicClient {
  const client = registered.get(name);
  if (!client) throw new Error(`This game needs the mechanic "${name}", which this site does not have.`);
  return client;
}

function symbolStyles(config: PublicConfig, clients: MechanicClient[]): GameMechanics['symbols'] {
  const styles = new Map([...config.scatter_symbols, ...config.jackpot_symbols].map((id) => [id, SCATTER]));
  for (const { id, wild } of config.symbols) if (wild) styles.set(id, styles.has(id) ? WILD_SCATTER : WILD);
  for (const [id, own] of clients.flatMap(({ symbols }) => Object.entries(symbols?.(config) ?? {})))
    styles.set(id, { ...(styles.get(id) ?? PLAIN), ...own });
  return styles;
}

function gather(config: PublicConfig): GameMechanics {
  const clients = mechanicsOfConfig(config)
    .map(clientNamed)
    .sort((one, other) => (one.order ?? DEFAULT_ORDER) - (other.order ?? DEFAULT_ORDER));
  const stages = clients.flatMap(({ stage }) => stage ?? []);
  const needs = stages.flatMap(({ needs }) => Object.entries(needs?.(config) ?? {}));
  return {
    clients,
    events: new Map(clients.flatMap(({ events }) => Object.entries(events))),
    wins: new Map(clients.flatMap(({ wins = {} }) => Object.entries(wins))),
    symbols: symbolStyles(config, clients),
    cells: clients.flatMap(({ cell }) => cell ?? []),
    stages,
    needs: Object.fromEntries(needs.filter(([, isNeeded]) => isNeeded)),
    backing: stages.find(({ backing }) => backing)?.backing,
    variants: new Map(),
  };
}

/** It throws if one of the game's mechanics has not been registered. */
export function mechanicsOf(config: PublicConfig): GameMechanics {
  if (last?.config === config) return last.mechanics;
  let mechanics = games.get(config);
  if (!mechanics) {
    mechanics = gather(config);
    games.set(config, mechanics);
  }
  last = { config, mechanics };
  return mechanics;
}

function variantOf(config: PublicConfig, feature: string): PublicConfig {
  const variant = configDuring(config, feature);
  if (variant === config) return config;
  const mechanics = mechanicsOf(config);
  const symbols = symbolStyles(variant, mechanics.clients);
  for (const { id, wild } of variant.symbols) {
    if (wild && !config.symbols.some((usual) => usual.id === id && usual.wild))
      symbols.set(id, { ...(symbols.get(id) ?? WILD), isMadeWild: true });
  }
  games.set(variant, { ...mechanics, symbols, variants: new Map() });
  return variant;
}

/** The config as the running feature has it, which differs where that changes the symbols. Ask it for their styles. */
export function configAt(config: PublicConfig, { features }: { features: readonly string[] }): PublicConfig {
  const feature = features.at(-1);
  if (!config.during || feature === undefined) return config;
  const { variants } = mechanicsOf(config);
  const variant = variants.get(feature) ?? variantOf(config, feature);
  variants.set(feature, variant);
  return variant;
}

/** For an event that is not the core's own. */
export function eventClient(config: PublicConfig, { type }: RoundEvent): EventClient {
  const client = mechanicsOf(config).events.get(type);
  if (!client) throw new Error(`The round has an unknown event, "${type}".`);
  return client;
}

/** What the game's mechanics add to an event that is not their own. */
export function followersOf(config: PublicConfig, event: RoundEvent): EventFollower[] {
  const kind = kindOf(config, event);
  return mechanicsOf(config).clients.flatMap(
    ({ follows, followsKinds }) => follows?.[event.type] ?? (kind && followsKinds?.[kind]) ?? [],
  );
}

/** Undefined for the core's own events. */
export function kindOf(config: PublicConfig, { type }: RoundEvent): EventKind | undefined {
  return mechanicsOf(config).events.get(type)?.kind;
}

/** The style of a symbol in a game, whichever mechanic gave it. */
export function symbolStyle(config: PublicConfig, id: string): SymbolStyle {
  return mechanicsOf(config).symbols.get(id) ?? PLAIN;
}

/** Undefined for a cell that carries no value. */
export function cellStyle(config: PublicConfig, cell: Cell): CellStyle | undefined {
  const { cells } = mechanicsOf(config);
  for (let index = 0; index < cells.length; index++) if (cells[index]?.carries(cell)) return cells[index];
  return undefined;
}

/** The style of the factors that name this mechanic. */
export function factorStyle(config: PublicConfig, mechanic: string): FactorStyle | undefined {
  return mechanicsOf(config).clients.find(({ name }) => name === mechanic)?.factor;
}

/** What a mechanic calls its feature as a prize, if it says. */
export function featureName(
  config: PublicConfig,
  feature: string,
  text: Text,
  spins?: number,
): FeatureName | undefined {
  return mechanicsOf(config)
    .clients.find(({ name }) => name === feature)
    ?.asPrize?.(config, text, spins);
}

/** What the last mechanic that has something to say puts on the card of the named feature. */
export function featureCard(
  config: PublicConfig,
  feature: string,
): Partial<Pick<Card, 'cell' | 'rule'>> | undefined {
  return mechanicsOf(config)
    .clients.map(({ card }) => card?.(config, feature))
    .findLast(Boolean);
}

/** What all of a game's mechanics together ask of the stage. */
export function stageNeeds(config: PublicConfig): StageNeeds {
  return mechanicsOf(config).needs;
}

/** Whether a win is shown by itself, after the ordinary ones. */
export function isAnnounced(config: PublicConfig, { type }: Win): boolean {
  return mechanicsOf(config).wins.get(type)?.announce !== undefined;
}
