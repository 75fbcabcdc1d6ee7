// Writes docs/checks.md from the definitions of the checks.
import { writeFileSync } from 'node:fs';
import { manual } from '../server/src/checks/manual';

writeFileSync('docs/checks.md', manual());
