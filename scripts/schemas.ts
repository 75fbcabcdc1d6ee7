// Writes the JSON schemas from which editors complete and check rule, project and pattern files.
import { writeFileSync } from 'node:fs';
import { printJsonSchema, SCHEMAS } from './rule-schemas';

for (const [name, schema] of Object.entries(SCHEMAS))
  writeFileSync(`rules/schemas/${name}.schema.json`, printJsonSchema(schema));
