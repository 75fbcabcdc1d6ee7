import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/cli';
import { block, useEditor } from '../support/server';

describe('the project report', () => {
  const session = useEditor();
  const lima = (type: string) => block(1, 'Lima', `(s1e / ${type} :name (s1n / name :op1 "Lima"))`);

  it('reads unsaved edits, gives places, and names a file that it cannot read', async () => {
    const folder = folderWith({ 'a.umr': lima('city'), 'b.umr': lima('city'), 'c.umr': Buffer.from([0xff, 0xfe]) });
    const uris = ['a.umr', 'b.umr', 'c.umr'].map((name) => pathToFileURL(join(folder, name)).href);
    const file = await session.open(lima('country') + block(2, 'Quito'), 'umr', uris[1]);
    const report = await session.editor.connection.sendRequest('umr/report', { uris });

    assert.deepEqual(report.total.layers.graph, { empty: 1, drafted: 0, accepted: 2, errors: 0 });
    const empty = report.files[1].open.find(({ layer }) => layer === 'graph');
    assert.deepEqual([empty.sentence, empty.text, file.textOf(empty)], ['snt2', 'Quito', '# sentence level graph:']);
    const [place] = report.inconsistencies[0].variants[1].places;
    assert.deepEqual([place.file, file.textOf(place)], [uris[1], 'country']);
    assert.match(report.problems.join(), /c\.umr/);
  });
});
