import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, umr } from '../support/cli';
import { block } from '../support/server';

describe('umr draft', () => {
  it('takes plain text to a document that passes the checks, and that a second run leaves alone', () => {
    const { status, stdout, stderr } = umr(['draft', '-'], { input: 'The keeper lit the lamp. Nobody saw it.' });
    assert.equal(status, 0);
    assert.match(stderr, /2 sentences and 2 document graphs drafted/);
    assert.equal(stdout.match(/^# status: drafted$/gm).length, 2);
    assert.equal(umr(['check', '-'], { input: stdout }).status, 0);
    assert.equal(umr(['format', '--check', '-'], { input: stdout }).status, 0);
    assert.equal(umr(['draft', '-'], { input: stdout }).stdout, stdout);
  });

  it('writes the likeliest reading of a link, also where a cause has been split in two', () => {
    const { stdout } = umr(['draft', '-'], { input: 'As it got cold, she lit the stove.' });
    const [, options, written] = /^# review: .*\[((:\S+).*)\].*is read\)$/m.exec(stdout);
    const shares = options.match(/\d+(?=%)/g).map(Number);
    assert.equal(shares[0], Math.max(...shares), options);
    assert.match(stdout, new RegExp(`^    ${written} \\(s1g`, 'm'));
  });

  it('keeps what is annotated, the numbers, the words and the line ends', () => {
    const mine = block(4, 'Mine', '(s4m / mine   :mod (s4o / own))', 's4m: 1-1').replaceAll('\n', '\r\n');
    const cwd = folderWith({ 'a.umr': mine + block(5, "They didn't eat bread.").replaceAll('\n', '\r\n') });
    assert.equal(umr(['draft', '--out', 'b.umr', 'a.umr'], { cwd }).status, 0);
    const text = readFileSync(join(cwd, 'b.umr'), 'utf8');
    assert.ok(text.startsWith(mine));
    assert.match(text, /They +didn't +eat +bread\.\r\n[^]*s5e: 3-3\r\ns5p: 1-1\r\ns5b: 4-4\r\n/);
    assert.doesNotMatch(text, /[^\r]\n/);
  });

  it('overwrites neither its source nor an earlier result', () => {
    const cwd = folderWith({ 'a.umr': block(1, 'It rains .'), 'b.umr': 'hours of work' });
    assert.deepEqual(
      ['a.umr', 'b.umr'].map((out) => umr(['draft', '--out', out, 'a.umr'], { cwd }).status),
      [2, 2],
    );
    assert.equal(readFileSync(join(cwd, 'b.umr'), 'utf8'), 'hours of work');
  });

  it('names a sentence that stays empty, and drafts the others', () => {
    const { status, stdout, stderr } = umr(['draft', '-'], {
      input: block(1, 'the cat and '.repeat(90)) + block(2, 'It rains .'),
    });
    assert.equal(status, 1);
    assert.match(stderr, /^-:1: snt1 stays empty\. This sentence is too long/);
    assert.match(stdout, /s2r \/ rain-01/);
  });

  it('drafts AMR in an AMR file', () => {
    assert.match(umr(['draft', '-'], { input: '# ::snt I row.\n' }).stdout, /\(r \/ row-01\s+:ARG0 \(i \/ i\)\)/);
  });
});
