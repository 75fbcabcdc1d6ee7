// Run by Windows' own Node, in the unpacked package. It talks to the server as VS Code there does.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { Editor } from '../support/server';

async function main(folder: string) {
  assert.equal(process.platform, 'win32');
  const editor = await Editor.start();
  const uriOf = (name: string) => URI.file(join(folder, name)).toString();
  const open = (name: string) => editor.open(readFileSync(join(folder, name), 'utf8'), name.slice(-3), uriOf(name));
  assert.match(uriOf('a.amr'), /^file:\/\/\/c%3A\//);

  const amr = await open('a.amr');
  assert.match(await amr.at(':destination').hover(), /by the model/);
  assert.match(await amr.choose(/:destination to :goal/), /\r\n +:goal \(i \/ island\)/);
  const { text } = await editor.connection.sendRequest('umr/convert', { uri: amr.uri });
  assert.match(text, /:aspect /);
  const { total } = await editor.connection.sendRequest('umr/search', { pattern: 'row-01', uris: [uriOf('a.umr')] });
  assert.equal(total, 1);

  const old = await open('old.umr');
  const isSpelling = ({ code }) => code === 'old-spelling';
  await old.diagnostics((all) => all.some(isSpelling));
  assert.doesNotMatch(await old.at(':goal').run('makeTop'), /(?<!\r)\n/);
  writeFileSync(join(folder, '..', 'umr.json'), '{ "checks": { "old-spelling": "off" } }\r\n');
  await old.diagnostics((all) => !all.some(isSpelling));
  await editor.stop();
}

main(process.argv[2]).then(
  () => console.log('passed'),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
