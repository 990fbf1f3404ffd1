import * as z from 'zod/mini';
import { configSchema } from '../engine/config-schema.ts';
import { eventSchema } from '../engine/events.ts';
import * as wire from './messages.ts';

const schemas = () => ({
  Config: configSchema(),
  NewSession: wire.newSessionReply,
  Session: wire.sessionReply,
  SpinRequest: wire.spinRequest,
  Spin: wire.spinReply,
  Round: wire.roundReply,
  Rounds: wire.roundsReply,
  RoundEvent: eventSchema(),
  Progress: wire.progressRequest,
  Cancellation: wire.cancellationReply,
  Balance: wire.balanceReply,
  Health: wire.healthReply,
  Error: wire.errorReply,
});

type SchemaName = keyof ReturnType<typeof schemas>;

interface Route {
  summary: string;
  open?: true;
  query?: string[];
  keyed?: 'required' | 'optional';
  body?: SchemaName;
  /** With none, the reply is 204. */
  reply?: SchemaName;
  errors?: wire.ErrorCode[];
}

const ROUTES: Record<string, Route> = {
  'get /config/{game_id}': {
    summary: 'The public config of the active math version, or of the one named',
    open: true,
    query: ['math_hash'],
    reply: 'Config',
    errors: ['not_found'],
  },
  'post /sessions': { summary: 'A new play-money wallet', open: true, reply: 'NewSession' },
  'get /session': {
    summary: 'The balance, and the round not yet shown',
    query: ['game_id'],
    reply: 'Session',
  },
  'post /spin': {
    summary: 'Plays and settles a round. The same key returns the same reply',
    keyed: 'required',
    body: 'SpinRequest',
    reply: 'Spin',
    errors: [
      'insufficient_funds',
      'not_found',
      'key_reused',
      'key_cancelled',
      'math_changed',
      'mode_disabled',
      'too_soon',
    ],
  },
  'post /cancellations': {
    summary: 'Gives the round that a key has played, or else voids the key for good. Moves no money',
    keyed: 'required',
    reply: 'Cancellation',
  },
  'get /rounds': { summary: 'The last 100 rounds of the player', query: ['game_id'], reply: 'Rounds' },
  'get /rounds/{round_id}': { summary: 'A round of the player', reply: 'Round', errors: ['not_found'] },
  'put /rounds/{round_id}/progress': {
    summary: 'Notes how far a round has been shown. Moves no money',
    body: 'Progress',
    errors: ['not_found'],
  },
  'post /top-ups': {
    summary: 'Adds play money. The same key adds once',
    keyed: 'optional',
    reply: 'Balance',
  },
  'get /health': {
    summary: 'Whether a spin could be settled now',
    open: true,
    reply: 'Health',
  },
};

function jsonSchema(schema: z.ZodMiniType): object {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

function content(name: SchemaName): object {
  return { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } };
}

function operation(
  path: string,
  { summary, open, query = [], keyed, body, reply, errors = [] }: Route,
): object {
  const text = { type: 'string' };
  const codes: wire.ErrorCode[] = [...errors, 'unavailable'];
  if (path !== '/health') codes.push('too_many_requests');
  if (body || keyed) codes.push('bad_request');
  if (body) codes.push('body_too_large');
  if (!open) codes.push('bad_token');
  const failures = codes.map((code) => {
    const alike = codes.filter((other) => wire.ERROR_STATUS[other] === wire.ERROR_STATUS[code]);
    return [wire.ERROR_STATUS[code], { description: alike.join(' or '), content: content('Error') }];
  });
  return {
    summary,
    security: open ? [] : [{ token: [] }],
    parameters: [
      ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: text,
      })),
      ...query.map((name) => ({ name, in: 'query', schema: text })),
      ...(keyed
        ? [
            {
              name: 'Idempotency-Key',
              in: 'header',
              required: keyed === 'required',
              schema: jsonSchema(wire.idempotencyKey),
            },
          ]
        : []),
    ],
    ...(body && { requestBody: { required: true, content: content(body) } }),
    responses: {
      ...(reply
        ? { 200: { description: reply, content: content(reply) } }
        : { 204: { description: 'Noted' } }),
      ...Object.fromEntries(failures),
    },
  };
}

/** The routes, described by the schemas that both ends check with. */
export function openApi(): object {
  const paths = Object.entries(ROUTES).map(([line, route]) => {
    const [method = '', path = ''] = line.split(' ');
    return [path, { [method]: operation(path, route) }];
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Reelwright game server', version: '1' },
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: Object.fromEntries(
        Object.entries(schemas()).map(([name, schema]) => [name, jsonSchema(schema)]),
      ),
    },
  };
}
