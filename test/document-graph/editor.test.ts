import assert from 'node:assert/strict';
import { block, useEditor } from '../support/server';
import { assertHas, narrated, triplesIn } from './support';

const marked = (text: string, ...lines: string[]) =>
  text.replace('# sentence level graph:\n', `$&${['# relations: drafted', ...lines].join('\n')}\n`);
const drafted = (number: number, verb: string, ...notes: string[]) => {
  const [s, before] = [`s${number}`, `s${number - 1}`];
  const relations = `:temporal ((${before}v :after ${s}v)) :coref ((${before}p :same-entity ${s}p))`;
  return marked(narrated(number, verb, relations), ...notes);
};
const NOTE = '# review: :coref [s2p :same-entity 55% | s1p :same-entity 30%] s3p';
const STORY = narrated(1, 'tɨkʼu') + drafted(2, 'wañɨ') + drafted(3, 'ʔumɨ', NOTE);
const marksIn = (text: string) => text.match(/^# (?:relations|confirmed|review|status):.*/gm);

describe('reviewing a drafted document graph', () => {
  const session = useEditor();
  const open = (text: string) => session.open(text, 'umr');

  it('drafts the sentence at the cursor, and no other', async () => {
    const file = await open(narrated(1, 'tɨkʼu') + narrated(2, 'wañɨ'));
    const text = await file.at('s2v /').run('draftDocumentGraph');
    assertHas(triplesIn(text), 's1p :same-entity s2p', 'author :full-affirmative s2v');
    assert.ok(text.startsWith(narrated(1, 'tɨkʼu')));
  });

  it('lists a doubt and each draft for review', async () => {
    const { uri } = await open(STORY);
    const { items } = await session.editor.connection.sendRequest('umr/review', { uri });
    assert.deepEqual(
      items.map(({ label }) => label),
      ['Accept snt2', '(s2p :same-entity s3p)', 'Accept snt3'],
    );
  });

  it('takes the other option of a doubt, which is then confirmed', async () => {
    const text = await (await open(STORY)).at('(s2p :same-entity s3p)').choose(/^Change to \(s1p/);
    assertHas(triplesIn(text), 's1p :same-entity s3p');
    assert.deepEqual(marksIn(text).slice(1), ['# relations: drafted', '# confirmed: (s1p :same-entity s3p)']);
  });

  it('accepts a chain as a whole, and a document graph with its last link', async () => {
    const file = await open(STORY);
    assert.equal(
      marksIn(await file.at('s1p / person').run('acceptChain')).filter((line) => /confirmed/.test(line)).length,
      2,
    );
    await file.at('(s1v :after').run('confirmLink');
    const text = await file.at('(s2v :after').run('removeLink');
    assert.deepEqual(marksIn(text), ['# relations: accepted', '# relations: accepted']);
    assert.deepEqual(triplesIn(text), ['s1v :after s2v', 's1p :same-entity s2p', 's2p :same-entity s3p']);
  });

  it('accepts a sentence without calling its hand-made graph a draft', async () => {
    const text = await (await open(STORY)).at('s3v /').run('acceptSentence');
    assert.deepEqual(marksIn(text), ['# relations: drafted', '# relations: accepted']);
  });

  it('remembers a rejection', async () => {
    const file = await open(STORY);
    await file.at('s3v /').run('rejectDocumentGraph');
    const text = await file.run('draftDocument');
    assert.equal(marksIn(text).at(-1), '# relations: rejected');
    assert.ok(!triplesIn(text).some((triple) => triple.includes('s3')));
    assert.deepEqual(await file.errors(), []);
  });

  it('keeps what was confirmed when the rest is rejected', async () => {
    const file = await open(STORY);
    await file.at('(s2v :after').run('confirmLink');
    const text = await file.at('s3v /').run('rejectDocumentGraph');
    assert.deepEqual(triplesIn(text).slice(2), ['s2v :after s3v']);
  });

  it('moves a link', async () => {
    const text = await (await open(STORY)).at('(s2v :after').run('moveLink', 'tɨkʼu', ':before');
    assert.deepEqual(triplesIn(text).slice(2), ['s1v :before s3v', 's2p :same-entity s3p']);
  });

  it('keeps its notes right when the sentences are renumbered', async () => {
    const text = await (await open(STORY)).at('s1v /').run('insertSentence', 'ŋakʼa');
    assert.equal(marksIn(text).at(-1), '# review: :coref [s3p :same-entity 55% | s1p :same-entity 30%] s4p');
  });

  it('gives the view its chains, its timeline and the state of each link', async () => {
    const { uri } = await open(STORY);
    const position = { line: 0, character: 0 };
    const { nodes, links } = await session.editor.connection.sendRequest('umr/documentView', { uri, position });
    assert.deepEqual(
      nodes.map(({ text, chain, steps }) => [text, chain ?? steps.first]),
      [
        ['ŋakʼa', 0],
        ['tɨkʼu', 0],
        ['ŋakʼa', 0],
        ['wañɨ', 1],
        ['ŋakʼa', 0],
        ['ʔumɨ', 2],
      ],
    );
    assert.deepEqual(
      links.map(({ state }) => state),
      ['drafted', 'drafted', 'drafted', 'unsure'],
    );
  });
});

describe('the pickers for links', () => {
  const session = useEditor();
  const open = (text: string) => session.open(text, 'umr');

  it('reach every node, with events that have no sense number, and the likeliest first', async () => {
    const file = await open(Array.from({ length: 200 }, (_, at) => narrated(at + 1, at ? 'wañɨ' : 'tɨkʼu')).join(''));
    assertHas(triplesIn(await file.at('s200v /').run('addTemporalLink', 'tɨkʼu', ':after')), 's1v :after s200v');
    assert.equal(session.editor.prompts[0].items[0].label, 's199v / wañɨ');
    assertHas(
      triplesIn(await file.at('s200p /').run('addCoreference', 's1p /', ':same-entity')),
      's1p :same-entity s200p',
    );
  });

  it('offer the :wiki of the node that is linked to', async () => {
    const city = (number: number, wiki = '') =>
      block(number, 'Galway', `(s${number}c / city ${wiki}:name (s${number}n / name :op1 "Galway"))`);
    const file = await open(city(1, ':wiki "Q129610" ') + city(2) + city(3));
    assert.match(await file.at('s2c /').run('addCoreference', 's1c', ':same-entity', 'Add'), /s2c[^#]*:wiki "Q129610"/);
    await file.at('s3c /').run('addCoreference', 's2c', ':same-entity', 'Only');
    assert.match(await file.at('s3c /').choose(/:wiki "Q129610"/), /s3c[^#]*:wiki "Q129610"/);
  });
});

describe('a modal relation that disagrees with its node', () => {
  const { open } = useEditor();

  it('can be mended from either side', async () => {
    const relations = '(s1s0 / sentence :modal ((author :AFF s1s)))';
    const text = block(1, 'No snow', '(s1s / snow-01 :modal-strength full-negative)', '', relations);
    assert.match(
      await (await open(text, 'umr')).at(':AFF').choose(/^Change the relation/),
      /author :full-negative s1s/,
    );
    assert.match(
      await (await open(text, 'umr')).at(':AFF').choose(/^Change the :modal/),
      /:modal-strength full-affirmative/,
    );
  });
});
