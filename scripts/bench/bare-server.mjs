// The yardstick: the same HTTP and database libraries and settings, and a route that only commits one row.
import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { listen } from '../../dist/cli/listen.js';
import { openDatabase } from '../../dist/server/data/open-database.js';

const db = await openDatabase(process.argv[2], () => {});
await db.schema
  .createTable('bare')
  .addColumn('id', 'text', (column) => column.primaryKey())
  .addColumn('body', 'text')
  .execute();
const app = new Hono().post('/spin', async (context) => {
  await db
    .insertInto('bare')
    .values({ id: randomUUID(), body: await context.req.text() })
    .execute();
  return context.json({});
});
console.log((await listen(app, '127.0.0.1', 0)).url);
