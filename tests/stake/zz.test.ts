import {test} from 'vitest';
import { helpOfConfig } from '../support/shown.ts';
import { readConfigFile } from '../../src/cli/stake/disk-files.ts';
import { configFile, SDK_GAMES, surveyedConfig } from '../support/stake-samples.ts';
test('x', async()=>{ const strip=t=>t.replace(/(\d+(–\d+)? [\d,.]+ [\d,.]+× )+/g,'').replace(/Big wins.*/,'');
 for (const g of Object.keys(SDK_GAMES)) { const c=await surveyedConfig(g); console.log(g, JSON.stringify(c.foreign),'\n', strip(await helpOfConfig(c)));}
 console.log(strip(await helpOfConfig(readConfigFile(configFile('expwilds')))));
 console.log(strip(await helpOfConfig(await surveyedConfig('ways',false))));
});
