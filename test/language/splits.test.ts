import assert from 'node:assert/strict';
import manifest from '../../models/training/data/splits.json';
import { readTable } from '../../models/training/data/tables';

const { umrFiles, umrParts, ...corpora } = manifest;

describe('the manifest of splits', () => {
  it('puts no document or file on two sides', () => {
    const lists = Object.values(corpora).map(({ train, dev, test }) => [...train, ...dev, ...test]);
    for (const names of [...lists, Object.values(umrFiles).flat()]) assert.equal(new Set(names).size, names.length);
  });

  it('tests no part of another language that it develops on', () => {
    for (const { dev, test } of [umrParts.sentenceGraphs, umrParts.documentGraphs].flatMap(Object.values))
      assert.ok(test.every((part) => !dev.map(String).includes(String(part))));
  });

  it('has every model-labelled sentence in a training document', () => {
    const training = new Set(Object.values(corpora).flatMap(({ train }) => train));
    for (const file of ['events', 'clause-relations', 'names']) {
      const rows = readTable<'document'>(`models/training/labels/${file}.tsv`, '\t');
      assert.deepEqual(
        rows.filter(({ document }) => !training.has(document)),
        [],
      );
    }
  });
});
