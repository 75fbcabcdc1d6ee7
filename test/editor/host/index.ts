import { Mocha } from 'mocha';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** Called by the extension host. The report goes to a file, since the editor's own log would drown it. */
export async function run() {
  const report = (line: string) => appendFileSync(join(__dirname, 'editor-suite.log'), `${line}\n`);
  const mocha = new Mocha({ timeout: 120_000, reporter: 'min' });
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./extension');
  const failures = await new Promise((done) =>
    mocha
      .run(done)
      .on('pass', (test) => report(`ok: ${test.title}`))
      .on('fail', (test, error) => report(`FAILED: ${test.title}\n${error.stack}`)),
  );
  if (failures) throw new Error(`${failures} editor tests failed.`);
}
