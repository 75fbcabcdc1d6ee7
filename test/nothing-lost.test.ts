import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, folderWith, umr } from './support/cli';
import { block, useEditor } from './support/server';

const AMR = readFileSync('examples/harbour.amr', 'utf8');
const UMR = readFileSync('examples/harbour.umr', 'utf8');
const onPosix = process.platform === 'win32' ? it.skip : it;

const run = (command: string, input: string) => umr([command, '-'], { input }).stdout;
const findings = (input: string, ...options: string[]) =>
  JSON.parse(umr(['check', '--format', 'json', ...options, '-'], { input }).stdout);
const codes = (input: string) => findings(input).map(({ code }) => code);
const alignments = (text: string) => text.match(/^s\d\w+: .*/gm).join('; ');

const BARKING = block(
  1,
  'The old dog barked at night',
  '(s1b / bark-01\n    :ARG0 (s1d / dog\n        :mod (s1o / old))\n    :temporal (s1n / night))',
  's1b: 4-4\ns1d: 3-3\ns1o: 2-2\ns1n: 5-6',
);

describe('results that cannot be written whole', () => {
  const files = {
    'a.umr': UMR.repeat(40),
    'b.umr': UMR.repeat(40),
    'a.amr': AMR.repeat(4),
    'a.txt': 'Go. '.repeat(99),
  };
  for (const args of [
    'fix a.umr b.umr',
    'format a.umr',
    'new a.txt',
    'convert a.amr',
    'check --threads 2 a.umr b.umr',
    'search "*" a.umr',
  ]) {
    onPosix(`end umr ${args} with the cause`, () => {
      const script = `ulimit -f 2; exec "$@" ${args} > out`;
      const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
        cwd: folderWith(files),
        encoding: 'utf8',
      });
      assert.deepEqual(stderr.match(/^umr: .*/gm), [
        'umr: Cannot write the results: it would be too large for this disk.',
      ]);
      assert.equal(status, 2);
    });
  }
});

describe('the files that paths stand for', () => {
  const checked = (cwd: string, ...paths: string[]) =>
    JSON.parse(umr(['check', '--format', 'json', ...paths], { cwd }).stdout).map(({ file }) => file);

  it('include those in a linked folder, once, even if links run in a circle', () => {
    const cwd = folderWith({ 'corpus/a.amr': '(a / b', 'elsewhere/c.amr': '(a / b' });
    symlinkSync(join(cwd, 'elsewhere'), join(cwd, 'corpus/linked'), 'junction');
    symlinkSync(join(cwd, 'elsewhere'), join(cwd, 'corpus/twice'), 'junction');
    symlinkSync(join(cwd, 'corpus'), join(cwd, 'elsewhere/back'), 'junction');
    assert.deepEqual(checked(cwd, 'corpus'), [join('corpus', 'a.amr'), join('corpus', 'linked', 'c.amr')]);
  });

  it('include those of a wildcard that no shell has expanded', () => {
    const cwd = folderWith({ 'a.amr': '(a / b', 'b.txt': '(a / b', 'old (1)/[c].amr': '(a / b' });
    assert.deepEqual(checked(cwd, '*.amr', 'old*/[c].am?'), ['a.amr', join('old (1)', '[c].amr')]);
    assert.match(umr(['check', '*.umr'], { cwd }).stderr, /\*\.umr: there is no such file/);
  });
});

describe('a merge conflict', () => {
  const conflict = (ours: string, theirs: string) => `<<<<<<< HEAD\n${ours}=======\n${theirs}>>>>>>> anna\n`;
  const [second, third] = [2, 3].map((number) =>
    BARKING.replaceAll('s1', `s${number}`).replace('snt1', `snt${number}`),
  );
  const conflicts = {
    'in a graph': BARKING.replace(/ {4}:ARG0.*\n/, (line) => conflict(line, line.replace('dog', 'hound'))),
    'in the words': BARKING.replace(/Words.*\n/, (line) => conflict(line, line)),
    'in the alignment': BARKING.replace('s1b: 4-4\n', conflict('s1b: 4-4\n', 's1b: 4-4\ns1z: 0-0\n')),
    'over whole sentences': conflict(second + third, second.replace('old', 'young')),
    'with its base shown': BARKING.replace('s1b: 4-4\n', conflict('s1b: 4-4\n||||||| base\ns1b: 0-0\n', '')),
    'with Windows line ends': BARKING.replace('s1b: 4-4\n', conflict('s1b: 4-4\n', '')).replaceAll('\n', '\r\n'),
    'that is half resolved': BARKING.replace('s1b: 4-4\n', 's1b: 4-4\n=======\ns1b: 4-4\n>>>>>>> anna\n'),
    'in the header of an AMR': `${conflict('# ::snt Dogs\n', '# ::snt Hounds\n')}(d / dog :Mod (o / old))\n`,
    'between AMRs': conflict('# ::id 1\n(d / dog :mod (o / old))\n\n', '# ::id 1\n(h / hound)\n\n'),
  };
  for (const [place, text] of Object.entries(conflicts)) {
    it(`${place} is one error, and is not fixed, formatted or converted`, () => {
      assert.deepEqual(codes(text), ['merge-conflict']);
      assert.deepEqual([run('fix', text), run('format', text)], [text, text]);
      const sound = text.includes('Words') ? block(9, 'Cats', '(s9c / cat)') : '\n# ::id 9\n(c / cat)\n';
      const converted = umr(['convert', '--rules-only', '-'], { input: text + sound });
      assert.ok(converted.stdout.includes(text.trim()), converted.stdout);
      assert.equal(converted.status, 1);
    });
  }

  it('leaves the other sentences to be fixed, and their links to it alone', () => {
    const inConflict = conflict(second, second.replace('old', 'young'));
    const linked = block(
      3,
      'It',
      '(s3t / thing :Mod (s3o / old))',
      '',
      '(s3s0 / sentence :coref ((s2d :same-entity s3t)))',
    );
    const text = BARKING.replace(':mod', ':Mod') + inConflict + linked;
    assert.equal(run('fix', text), text.replaceAll(':Mod', ':mod'));
    assert.ok(!findings(text, '--profile', 'strict').some(({ code }) => code === 'unknown-node-id'));
  });

  it('is not seen in an underlined title', () =>
    assert.deepEqual(codes('Stories\n=======\n\n# ::id 1\n(d / dog)\n'), []));
});

describe('cells of words and glosses', () => {
  for (const lines of [
    'Index:\t1\t2\t3\nWords:\tbusca\ta\tJuan\nWord Gloss (en):\tlooks for\t\tJuan',
    'Index:\t1\t2\t3\nWords:\tNew York\tnever\tsleeps',
    'Words:\tNew York\tnever\tsleeps',
    'Words:\tbusca\ta\tJuan\nWord Gloss (en):\t\tto the\tJuan',
    'Words:           busca     a Juan\nWord Gloss (en): looks for   Juan',
  ]) {
    it(`stay cells in ${JSON.stringify(lines)}`, () => {
      const text = block(1, 'x', '(s1b / buscar)').replace(/Index.*\n.*/, lines);
      assert.equal(run('format', text), text);
    });
  }

  it('stay under their words when the labels are renewed', () => {
    const lines = 'Words:              busca     a Juan\nMorphemes(English): looks for   Juan';
    assert.match(
      run('fix', block(1, 'x', '(s1b / buscar)').replace(/Index.*\n.*/, lines)),
      /^Words: {15}busca {5}a Juan\nMorpheme Gloss \(en\): looks for {3}Juan$/m,
    );
  });
});

describe('typographic quotes and dashes', () => {
  const named = (...words: string[]) => `(n / name${words.map((word, at) => ` :op${at + 1} ${word}`).join('')})\n`;

  it('become straight ones and a hyphen', () => {
    const words = ['”Oslo”', '«Oslo»', '»Oslo«', '„Oslo“', '‚Oslo‘', '「Oslo」', '＂Oslo＂', "``Oslo''", '‹Oslo›'];
    assert.equal(run('fix', named(...words)), named(...words.map(() => '"Oslo"')));
    assert.equal(
      run('fix', '(c / city :wiki – :polarity − :mod (t / town :wiki —) :mode “imperative”)\n'),
      '(c / city :wiki - :polarity - :mod (t / town :wiki -) :mode imperative)\n',
    );
  });

  it('are kept where they may be letters, and left where only half a pair is there', () => {
    assert.equal(run('fix', named('‘Oahu', "hinono'")), named('"‘Oahu"', `"hinono'"`));
    for (const text of [named('“New', 'York”'), `# ::tok 'oo' came\n${named("'oo'")}`])
      assert.equal(run('fix', text), text);
  });

  it('get a message about the quotes when they enclose several words', () => {
    const words = ['“New York”', '« New York »', '"New York”', '„New York"'];
    assert.deepEqual(
      findings(words.map((word) => named(word)).join('\n')).map(({ message }) => message),
      words.map(() => 'A string needs straight quotes at both ends: "New York".'),
    );
  });
});

describe('a comment that looks like part of the format', () => {
  for (const comment of [
    '# Alignment: checked',
    '# alignment: s1b: 4-4 is doubtful',
    '# Alignment',
    '# Document level annotation: to do',
    '# Sentence level graph: (by Anna)',
    '# meta-information is missing',
    '# Source File: tape 3',
    '#'.repeat(30),
  ]) {
    it(`stays a comment: ${comment}`, () => {
      const above = (line: string) => BARKING.replace(line, `${comment}\n${line}`);
      const text = ['(s1b / bark', '# sentence level graph:', '    :temporal']
        .map((line, at) => above(line).replaceAll(/(?<=s|snt)1/g, `${at + 1}`))
        .join('');
      assert.deepEqual([codes(text), run('fix', text)], [[], text]);
    });
  }
});

describe('a sentence that is wrapped over comment lines', () => {
  const graph = '(r / row-01 :ARG0 (p / pilot) :destination (i / island :mod (n / nearby)))\n';
  const textOf = (input: string) =>
    JSON.parse(umr(['search', '--format', 'json', 'row-01', '-'], { input }).stdout)[0].text;

  it('is read whole', () => {
    assert.equal(
      textOf(`# ::snt The pilot rowed to\n# the nearby\n# island.\n${graph}`),
      'The pilot rowed to the nearby island.',
    );
  });

  it('takes in no remark', () => {
    assert.equal(textOf(`# ::snt The pilot rowed\n# Anna should check this.\n${graph}`), 'The pilot rowed');
    assert.equal(textOf(`# ::snt The pilot rowed.\n# a nearby island.\n${graph}`), 'The pilot rowed.');
  });
});

describe('words that are edited', () => {
  const formatted = run('format', BARKING);
  const saved = {
    'The old dog barked at night': 's1b: 4-4; s1d: 3-3; s1o: 2-2; s1n: 5-6',
    'old dog barked at night': 's1b: 3-3; s1d: 2-2; s1o: 1-1; s1n: 4-5',
    'The dog barked at night': 's1b: 3-3; s1d: 2-2; s1o: 0-0; s1n: 4-5',
    'old dog barked night': 's1b: 3-3; s1d: 2-2; s1o: 1-1; s1n: 4-4',
    'The old dog often barked at night': 's1b: 5-5; s1d: 3-3; s1o: 2-2; s1n: 6-7',
  };
  const withWords = (words: string) => formatted.replace(/(?<=Words: ).*/, words);
  const { open } = useEditor();

  for (const [words, expected] of Object.entries(saved).slice(1)) {
    it(`to "${words}" keep their finding through fix and format, and have a fix that shifts the alignments`, async () => {
      const text = withWords(words);
      assert.deepEqual([run('fix', text), run('format', text), codes(text)[0]], [text, text, 'word-gloss-mismatch']);
      const file = await open(text, 'umr');
      assert.equal(alignments(await file.at('Index').choose(/^Shift the alignments for the/)), expected);
      assert.deepEqual(await file.diagnostics(), []);
    });
  }

  it('together with their numbers are shifted by those', async () => {
    const text = withWords('old dog barked at night').replace(/Index.*/, 'Index: 2 3 4 5 6');
    assert.equal(run('fix', text), text);
    const file = await open(text, 'umr');
    assert.equal(alignments(await file.at('2 3 4').choose(/^Shift/)), saved['old dog barked at night']);
  });

  /** Makes each replacement in turn on the Words line, and waits for what the server does about it. */
  async function typed(text: string, ...replacements: [string, string][]) {
    const file = await open(text, 'umr');
    for (const [old, typed] of replacements) {
      const start = file.text.indexOf(old, file.text.indexOf('Words:'));
      file.select(start, start + old.length).type(typed);
      await file.hover();
    }
    return file;
  }

  for (const [name, expected, ...replacements] of [
    ['deleted', saved['old dog barked at night'], ['The ', '']],
    ['added', saved['The old dog often barked at night'], ['barked', 'obarked'], ['obarked', 'often barked']],
    ['split', 's1b: 4-5; s1d: 3-3; s1o: 2-2; s1n: 6-7', ['barked', 'bark ed']],
    ['joined', 's1b: 3-3; s1d: 2-2; s1o: 2-2; s1n: 4-5', ['old dog', 'olddog']],
    ['typed again', saved['The old dog barked at night'], ['dog ', ''], ['barked', 'hound barked']],
    ['cut and pasted', 's1b: 4-4; s1d: 2-2; s1o: 3-3; s1n: 5-6', ['old ', ''], ['barked', 'old barked']],
  ] as [string, string, ...[string, string][]][]) {
    it(`in the editor take their alignments along when they are ${name}`, async () => {
      const file = await typed(formatted, ...replacements);
      assert.equal(alignments(file.text), expected);
      assert.deepEqual(await file.diagnostics(), []);
    });
  }

  it('in the editor are told from a word that is spelt the same', async () => {
    const text = block(1, 'dog eat dog', '(s1e / eat-01 :ARG0 (s1d / dog) :ARG1 (s1d2 / dog))', 's1d: 1-1\ns1d2: 3-3');
    assert.equal(alignments((await typed(text, ['dog eat ', ''])).text), 's1d: 0-0; s1d2: 1-1');
  });

  it('in the editor can be undone, and put back by hand, without a second shift', async () => {
    const undone = await typed(formatted.replace(/Index.*\n/, ''), ['The ', '']);
    for (const [now, old] of [
      ['4-5', '5-6'],
      ['s1o: 1-1', 's1o: 2-2'],
      ['s1d: 2-2', 's1d: 3-3'],
      ['s1b: 3-3', 's1b: 4-4'],
      ['old dog', 'The old dog'],
    ]) {
      undone.select(undone.text.indexOf(now), undone.text.indexOf(now) + now.length).type(old);
      await undone.hover();
    }
    assert.equal(undone.text, formatted.replace(/Index.*\n/, ''));
    assert.equal((await typed(withWords('old dog barked at night'), ['old', 'The old'])).text, formatted);
  });
});

describe('comments and alignment marks', () => {
  const { open } = useEditor();

  it('outlive a repeated attribute', () => {
    assert.equal(
      run('fix', '(r / rain-01\n  :polarity -~e.1\n  :polarity~e.4 # twice?\n    -~e.2)\n'),
      '(r / rain-01\n  :polarity~e.4 -~e.1,2\n  # twice?\n  )\n',
    );
  });

  it('outlive the inverting of an edge', async () => {
    const reference = await open(
      '(w / want-01\n  :ARG0 (b / boy)\n  :ARG1 (g / go-02\n    :AR‸G0~e.2 # he\n      b~e.3))\n',
    );
    assert.match(await reference.run('invertEdge'), /:ARG0-of~e\.2,3 g\)[^]*# he\n/);
    const definition = await open('(w / want-01\n  :AR‸G0~e.1 # who\n    (b / boy~e.0 # young\n    ))\n');
    const inverted = await definition.run('invertEdge');
    for (const part of ['boy~e.0', '# young', ':ARG0-of~e.1', '# who']) assert.ok(inverted.includes(part), inverted);
    assert.deepEqual(await definition.errors(), []);
  });
});

describe('de-reifying', () => {
  const session = useEditor();
  const graph = '(s1d / dog\n    :ARG1-of (s1h / have-pl‸ace-91\n        :ARG2 (s1y / yard)))';
  const related = (number: number, relations: string) => `(s${number}s0 / sentence ${relations})`;

  for (const [what, text] of Object.entries({
    'a denial': block(1, 'x', graph, '', related(1, ':modal ((author :full-negative s1h))')),
    "another's view": block(1, 'x', graph, '', related(1, ':modal ((s1d :full-affirmative s1h))')),
    "a later sentence's link":
      block(1, 'x', graph) + block(2, 'y', '(s2r / run-02)', '', related(2, ':temporal ((s1h :after s2r))')),
  })) {
    it(`is refused where it would drop ${what}`, async () => {
      const file = await session.open(text, 'umr');
      assert.ok(!(await file.actions()).some(({ title }) => title.startsWith('De-reify')));
      assert.equal(await file.run('dereify'), text.replace('‸', ''));
      assert.match(session.editor.messages[0], /has to stay a node: an edge cannot be part of \(.*s1h/);
    });
  }

  it("names the author's plain assertion, which the edge makes too", async () => {
    const file = await session.open(
      block(1, 'x', graph, '', related(1, ':modal ((author :full-affirmative s1h))')),
      'umr',
    );
    assert.match(await file.choose(/^De-reify.*dropping \(author :full-affirmative s1h\)/), /:place \(s1y \/ yard\)/);
  });
});
