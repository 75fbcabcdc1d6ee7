import assert from 'node:assert/strict';
import { umr } from '../support/cli';
import { block, useEditor } from '../support/server';
import { FLEX } from './support';

describe('Split Sentence and Join Sentences', () => {
  const { open } = useEditor();
  const squeezed = (text: string) => text.replace(/ +/g, ' ');
  const tree = `# sent_id = t1\n# text = Llueve, nieva.
1	Llueve	llover	VERB	_	_	0	root	_	_
2	,	,	PUNCT	_	_	1	punct	_	_
3	nieva	nevar	VERB	_	Person=3	1	conj	_	_
4	.	.	PUNCT	_	_	3	punct	_	_
`;

  it('divide the glosses, and undo one another', async () => {
    const text = umr(['new', '-'], { input: FLEX }).stdout;
    const file = (await open(text, 'umr')).at('tapumi');
    const split = squeezed(await file.choose(/Split the sentence before “tapumi”/));
    assert.match(split, /Words: Nakuru\nMorphemes: na- kuru\nMorpheme Gloss \(en\): 1SG go.by\n/);
    assert.match(split, /snt2\nIndex: 1 2 3\nWords: tapumi osa \.\nMorphemes: tapu -mi osa \.\n[^]*snt4\n/);
    assert.equal(await file.at('Nakuru').run('joinSentences'), text);
  });

  it('divide the tree and the running text', async () => {
    const file = await open(umr(['new', '-'], { input: tree }).stdout, 'umr');
    const split = squeezed(await file.at('nieva .').run('splitSentence'));
    assert.match(split, /::lemmas llover ,\n# ::tree 0:root 1:punct\n[^]*Sentence: Llueve,\n/);
    assert.match(split, /::features Person=3 _\n# ::tree 0:root 1:punct\n[^]*Sentence: nieva\.\n/);
    assert.match(await file.at('Llueve').run('joinSentences'), /::tree 0:root 1:punct 0:root 3:punct/);
  });

  it('renumber the annotated sentences that follow', async () => {
    const file = await open(block(1, 'Rain ‸Snow') + block(2, 'Hail', '(s2h / hail)', 's2h: 1-1'), 'umr');
    assert.match(await file.run('splitSentence'), /snt3\n[^]*\(s3h \/ hail\)[^]*s3h: 1-1/);
  });

  it('leave a sentence that has a graph as it is', async () => {
    const text = block(1, 'Rain') + block(2, 'Hail', '(s2h / hail)');
    const file = await open(text, 'umr');
    const outcome = await file
      .at('Rain')
      .run('joinSentences')
      .catch((error) => error.message);
    assert.match([outcome, ...file.editor.messages].join(), /snt2 has annotation/);
    assert.equal(file.text, text);
  });
});
