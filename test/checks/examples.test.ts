import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MODEL_SENTENCE } from '../../server/src/checks/examples';
import { manual } from '../../server/src/checks/manual';
import { CHECKS, checksFor } from '../../server/src/checks/registry';
import { DROPPED_TESTS, VALIDATOR_TESTS } from '../../server/src/checks/validator-tests';
import { check, STRICT } from './support';

describe('the example of each check', () => {
  for (const { code, example, level, strictLevel, fix } of CHECKS) {
    const project = level !== 'off' ? {} : strictLevel ? STRICT : { checks: { [code]: 'warning' } };
    const run = (text) => check(text, { dialect: example.dialect, project });
    const found = (result) => result.all.filter((finding) => finding.code === code);

    it(code, () => {
      const wrong = run(example.wrong);
      assert.equal(found(wrong).length, 1);
      assert.deepEqual(found(run(example.right)), []);
      if (!fix) return;
      assert.equal(wrong.fixed(found(wrong)[0])[0], example.right);
      const isSafe = wrong.checker.fixes(found(wrong)[0])[0].safety === 'safe';
      assert.ok(!isSafe || /safe/.test(fix), 'the manual says that the fix is safe');
    });
  }

  it('has a model sentence that is clean under the strict profile', () => {
    assert.deepEqual(check(MODEL_SENTENCE, { project: STRICT }).all, []);
  });
});

describe('the manual of checks', () => {
  it('is up to date', () => {
    assert.equal(readFileSync('docs/checks.md', 'utf8').replaceAll('\r\n', '\n'), manual(), 'run: npm run generate');
  });

  it("accounts for each of the validator's tests", () => {
    assert.deepEqual(
      VALIDATOR_TESTS.filter((id) => !checksFor(id).length),
      Object.keys(DROPPED_TESTS),
    );
  });

  it('has each code once', () => {
    assert.equal(new Set(CHECKS.map(({ code }) => code)).size, CHECKS.length);
  });
});
