import assert from 'node:assert/strict';
import { Sentence } from '../../server/src/graph/sentence';
import { CONCEPTS, ROLESETS } from '../../server/src/schema/concepts';
import { builtInRole, counterparts, reificationOf, ROLES } from '../../server/src/schema/roles';
import { check } from '../checks/support';

describe('the vocabulary', () => {
  it('has for each role an example that uses it and has no fault', () => {
    for (const role of ROLES.values()) {
      assert.ok(
        new Sentence(role.example, 'amr').edges.some((edge) => builtInRole(edge.role) === role),
        role.name,
      );
      const faults = check(role.example, { dialect: 'amr' }).marks.filter((mark) => !mark.startsWith('info'));
      assert.deepEqual(faults, [], role.name);
    }
  });

  it('maps AMR only to what UMR has', () => {
    for (const role of [...ROLES.values()].flatMap(({ becomes }) => becomes ?? []))
      assert.ok(ROLES.get(role).dialects.includes('umr'), role);
    for (const table of [CONCEPTS, ROLESETS]) {
      for (const { becomes } of table.values())
        assert.ok(!becomes || table.get(becomes).dialects.includes('umr'), becomes);
    }
  });

  it('gives counterparts in both directions', () => {
    assert.deepEqual(counterparts(':destination', 'amr'), [':goal', ':recipient']);
    assert.deepEqual(counterparts(':material', 'umr'), [':source', ':consist-of']);
    assert.deepEqual(counterparts(':op3', 'amr'), [':op3']);
    assert.deepEqual(counterparts(':aspect', 'umr'), []);
  });

  it('reifies in UMR with built-in rolesets, the owner in its right argument', () => {
    for (const { concept, head, tail } of [...ROLES.values()].flatMap(({ reification }) => reification?.umr ?? [])) {
      assert.ok(head in ROLESETS.get(concept).arguments && tail in ROLESETS.get(concept).arguments, concept);
    }
    const { concept, tail } = reificationOf(':possessor', 'umr');
    assert.equal(ROLESETS.get(concept).arguments[tail], 'the owner');
  });
});
