import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { printJsonSchema, SCHEMAS } from '../scripts/rule-schemas';

describe('rules/', () => {
  for (const file of readdirSync('rules').filter((name) => name.endsWith('.json'))) {
    it(`${file} follows its schema`, () => {
      SCHEMAS[file.replace('.json', '')].parse(JSON.parse(readFileSync(`rules/${file}`, 'utf8')));
    });
  }

  it('has up-to-date JSON schemas (npm run generate)', () => {
    for (const [name, schema] of Object.entries(SCHEMAS)) {
      assert.equal(readFileSync(`rules/schemas/${name}.schema.json`, 'utf8'), printJsonSchema(schema), name);
    }
  });
});
